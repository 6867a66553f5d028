//! The machine around the judge: broken toolchains, pipes and folders.

use std::process::Command;

use crate::{
    desk::{Desk, LETTERS},
    sources::letters,
};

#[test]
fn a_users_python_settings_do_not_reach_a_file() {
    let body = "warnings.warn('old'); assert False, os.environ['OPENBLAS_NUM_THREADS']";
    if let Some(desk) = Desk::with("a.py", letters("py", "import os, warnings", body)) {
        let settings = [
            ("PYTHONOPTIMIZE", "1"),
            ("PYTHONWARNINGS", "error"),
            ("OPENBLAS_NUM_THREADS", "32"),
        ];
        desk.finish(
            desk.command(&["judge", LETTERS, "a.py", "--quick"])
                .envs(settings),
        )
        .assert(1, &["AssertionError: 1"]);
    }
}

#[test]
fn a_folder_that_a_file_has_locked_is_removed() {
    let body = "os.makedirs('a/b'); os.chmod('a', 0o500); os.chmod('.', 0o500); os.rmdir('a/b')";
    let Some(desk) = Desk::with("a.py", letters("py", "import os", body)) else {
        return;
    };
    // A confined file cannot change permissions.
    let mut command = desk.command(&["judge", LETTERS, "a.py", "--quick", "--unconfined"]);
    if rustix::process::geteuid().is_root() {
        // No permission stops root, unless it gives up the right to override them.
        if !test_helpers::installed("setpriv") {
            return;
        }
        let judge = command;
        command = Command::new("setpriv");
        command.args(["--bounding-set", "-dac_override"]);
        command.arg(judge.get_program()).args(judge.get_args());
        command
            .current_dir(desk.path())
            .env("TMPDIR", desk.temporary.path());
    }
    // The error shows that the lock held, and `finish` that nothing is left.
    desk.finish(&mut command).assert(1, &["PermissionError"]);
}

#[test]
fn a_closed_pipe_is_not_status_0_while_a_file_is_unjudged() {
    let Some(desk) = Desk::with("a.py", letters("py", "", "")) else {
        return;
    };
    desk.write("b.py", letters("py", "", ""));
    let mut command = desk.command(&["judge", LETTERS, "a.py", "b.py", "--quick"]);
    desk.finish(&mut command).assert(0, &[]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    desk.finish(command.stdout(writer)).assert(2, &[]);
}

#[test]
fn a_compilers_crash_is_told_by_how_it_ends_and_not_by_its_words() {
    let Some(desk) = Desk::with("a.rs", "compile_error!(\"internal compiler error\");") else {
        return;
    };
    desk.judge(&[LETTERS, "a.rs", "--quick"])
        .assert(1, &["a.rs: compile error"]);

    // It crashes on this file alone. On every file, the toolchain would be broken.
    let rustc = which::which("rustc").unwrap();
    let script = format!(
        "[ $1 = --print ] && exit; grep -q internal learner_file.rs && exit 101; exec {} \"$@\"",
        rustc.display()
    );
    desk.write_tool("bin/rustc", &script);
    desk.finish(
        desk.command(&["judge", LETTERS, "a.rs", "--quick", "--unconfined"])
            .env("PATH", desk.path_with("bin")),
    )
    .assert(2, &["the Rust compiler crashed", "exit status: 101"]);
}

#[test]
fn a_toolchain_is_tried_once_however_many_files_are_broken() {
    let Some(desk) = Desk::of(&[("a.rs", "= =;"), ("b.rs", "= =;")]) else {
        return;
    };
    // It keeps a copy of each file that it is asked to compile.
    desk.write("compiled", "");
    let (compiled, rustc) = (desk.path().join("compiled"), which::which("rustc").unwrap());
    let script = format!(
        "[ $1 = --print ] && exit; cat learner_file.rs >>'{}'; exec '{}' \"$@\"",
        compiled.display(),
        rustc.display()
    );
    desk.write_tool("bin/rustc", &script);
    let mut command = desk.command(&["judge", LETTERS, "a.rs", "b.rs", "--quick"]);
    command.args(["--jobs", "1", "--unconfined"]);
    desk.finish(command.env("PATH", desk.path_with("bin")))
        .assert(1, &["a.rs: compile error", "b.rs: compile error"]);
    let compiled = std::fs::read_to_string(compiled).unwrap();
    assert_eq!(compiled.matches("fn solution").count(), 1, "{compiled}");
}

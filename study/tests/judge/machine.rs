//! The machine around the judge: broken toolchains, pipes and folders.

use std::{env, process::Command};

use crate::{
    desk::{Desk, LETTERS},
    sources::letters,
};

#[test]
fn a_broken_toolchain_is_status_2_with_its_own_message() {
    for (language, tool, says) in [
        ("py", "python3", "Python"),
        ("java", "javac", "Java"),
        ("java", "java", "Java"),
        ("cpp", "g++", "C++"),
        ("kt", "kotlinc", "Kotlin"),
    ] {
        let name = format!("a.{language}");
        let Some(desk) = Desk::with(&name, letters(language, "", "")) else {
            continue;
        };
        // A link, since a script that was just written can be too busy to run.
        desk.write("bin/.keep", "");
        std::os::unix::fs::symlink(
            which::which("false").unwrap(),
            desk.path().join("bin").join(tool),
        )
        .unwrap();
        let path = format!(
            "{}/bin:{}",
            desk.path().display(),
            env::var("PATH").unwrap()
        );
        desk.finish(
            desk.command(&["judge", LETTERS, &name, "--quick"])
                .env("PATH", path),
        )
        .assert(
            2,
            &[&format!("the {says} toolchain"), tool, "exit status: 1"],
        );
    }
    if let Some(desk) = Desk::with("a.js", letters("js", "", "")) {
        desk.finish(
            desk.command(&["judge", LETTERS, "a.js", "--quick"])
                .env("NODE_OPTIONS", "--bogus"),
        )
        .assert(
            2,
            &[
                "the JavaScript toolchain",
                "Node.js 16",
                "--bogus is not allowed",
            ],
        );
        desk.finish(
            desk.command(&["judge", LETTERS, "a.js"])
                .env("TMPDIR", "/dev/null"),
        )
        .assert(2, &["temporary folder"]);
    }
}

#[test]
fn a_locked_folder_and_forced_colour_leave_no_trace() {
    let body = "os.makedirs('a/b'); os.chmod('a', 0o500); os.chmod('.', 0o500); raise KeyError(os.environ.get('FORCE_COLOR'))";
    if let Some(desk) = Desk::with("a.py", letters("py", "import os", body)) {
        desk.finish(
            desk.command(&["judge", LETTERS, "a.py", "--quick"])
                .env("FORCE_COLOR", "1"),
        )
        .assert(1, &["KeyError: None"]);
    }
}

#[test]
fn a_closed_pipe_is_not_status_0_while_a_file_is_unjudged() {
    let Some(desk) = Desk::with("a.py", letters("py", "", "")) else {
        return;
    };
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    desk.finish(
        desk.command(&["judge", LETTERS, "a.py", "a.py", "--quick"])
            .stdout(writer),
    )
    .assert(2, &[]);
}

#[test]
fn a_compilers_crash_is_told_by_how_it_ends_and_not_by_its_words() {
    let Some(desk) = Desk::with("a.rs", "compile_error!(\"internal compiler error\");") else {
        return;
    };
    desk.judge(&[LETTERS, "a.rs", "--quick"])
        .assert(1, &["a.rs: compile error"]);

    // A shell writes the script, since one that we have just written can be too busy to run.
    let write = "mkdir bin; printf '#!/bin/sh\\nexit 101\\n' >bin/rustc; chmod +x bin/rustc";
    Command::new("sh")
        .args(["-c", write])
        .current_dir(desk.path())
        .status()
        .unwrap();
    desk.finish(
        desk.command(&["judge", LETTERS, "a.rs", "--quick"])
            .env("PATH", desk.path().join("bin")),
    )
    .assert(2, &["the Rust compiler crashed", "exit status: 101"]);
}

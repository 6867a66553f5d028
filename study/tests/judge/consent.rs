//! A system that cannot confine: Windows, macOS, or Linux without Landlock.

use std::process::Command;

use serde_json::json;

use crate::{
    desk::{Desk, Done, LETTERS, assert_fields},
    sources::{letters, table},
};

/// Runs a command to which Landlock's system calls answer that they do not exist.
#[cfg(target_os = "linux")]
fn without_confinement(desk: &Desk, command: &mut Command) -> Done {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let filter = SeccompFilter::new(
        [(libc::SYS_landlock_create_ruleset, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS.cast_unsigned()),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    std::thread::scope(|threads| {
        let filtered = threads.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            desk.finish(command)
        });
        filtered.join().unwrap()
    })
}

#[cfg(not(target_os = "linux"))]
fn without_confinement(desk: &Desk, command: &mut Command) -> Done {
    desk.finish(command)
}

#[test]
fn a_named_file_is_run_and_a_found_one_needs_the_flag() {
    let Some(desk) = Desk::with("group/a.py", letters("py", "", "")) else {
        return;
    };
    let run = |args: &[&str]| without_confinement(&desk, &mut desk.command_as_typed(args));
    let named = run(&["judge", LETTERS, "group/a.py", "--quick", "--json"]);
    assert_fields(&named.assert(0, &[]).json()[0], &json!({"confined": false}));
    for command in ["judge", "compare"] {
        let refused = run(&[command, LETTERS, "group", "--quick"]);
        refused.assert(2, &["1 file that you did not name", "add --unconfined"]);
        assert_eq!(refused.out, "");
    }
    run(&["judge", LETTERS, "group", "--quick", "--unconfined"]).assert(0, &["1 passed"]);

    desk.write("own/README.md", table(&["n | result", "1 | 1"]));
    for name in ["own/a.py", "own/reference.py"] {
        desk.write(name, "def solution(n): return n");
    }
    run(&["judge", "own/a.py"]).assert(2, &["reference.py", "add --unconfined"]);
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_one_yes_runs_every_file_and_anything_else_none() {
    let source = letters("py", "", "");
    let Some(desk) = Desk::of(&[("group/a.py", &source), ("group/b.py", &source)]) else {
        return;
    };
    for (answer, status, says) in [("Y\n", 0, "2 passed"), ("\n", 2, "Nothing was run")] {
        let mut terminal = desk.in_a_terminal(&["judge", LETTERS, "group", "--quick"]);
        terminal.stdin(crate::desk::holding(answer));
        let done = without_confinement(&desk, &mut terminal);
        assert_eq!(done.assert(status, &[says]).out.matches("[y/N]").count(), 1);
    }
}

#[test]
fn the_environment_is_withheld_even_from_an_unconfined_file() {
    let body = "print(os.environ['MADE_UP'])";
    let withheld = ["KeyError: 'MADE_UP'", "none of your environment variables"];
    let Some(desk) = Desk::with("a.py", letters("py", "import os", body)) else {
        return;
    };
    let mut command = desk.command_as_typed(&["judge", LETTERS, "a.py", "--quick"]);
    desk.finish(command.env("MADE_UP", "secret"))
        .assert(1, &withheld);
    desk.finish(command.arg("--unconfined"))
        .assert(1, &withheld);
}

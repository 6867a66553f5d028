//! What only Windows has: placeholders, `.cmd` tools, jobs and crash codes.

use std::{env, fs, path::Path, thread, time::Duration};

use serde_json::json;

use crate::{
    desk::{Desk, Files, LETTERS},
    sources::letters,
};

#[test]
fn a_placeholder_python_is_passed_over_and_a_cmd_file_is_a_tool() {
    let Some(desk) = Desk::with("a.py", letters("py", "", "")) else {
        return;
    };
    desk.write(
        "bin/python3.cmd",
        "@echo Python was not found\r\n@exit /b 49\r\n",
    );
    let run = |folders: Vec<_>| {
        let path = env::join_paths([desk.path().join("bin")].into_iter().chain(folders)).unwrap();
        desk.finish(
            desk.command(&["judge", LETTERS, "a.py", "--quick"])
                .env("PATH", path),
        )
    };
    let (python, cmd) = (
        which::which("python").unwrap(),
        which::which("cmd").unwrap(),
    );
    let system = cmd.parent().unwrap().to_owned();
    run(vec![system.clone()]).assert(
        2,
        &[
            "the Python toolchain",
            "`winget install Python",
            "Python was not found",
        ],
    );
    run(vec![system, python.parent().unwrap().to_owned()]).assert(0, &["passed the examples"]);
}

#[test]
fn mingw_is_kept_out_of_a_temporary_folder_in_hangul() {
    // Every desk's temporary folder has Hangul in its name.
    let top = "#include <stdlib.h>";
    let body = r#"for (auto *c = _wgetenv(L"TMP"); *c; c++) if (*c > 127) return {};"#;
    Files::default()
        .add(
            "a.cpp",
            letters("cpp", top, body),
            json!({"verdict": "accepted"}),
        )
        .assert(&[LETTERS, "--input", "a"]);
}

#[test]
fn a_crash_code_is_put_into_words() {
    let source = letters("py", "import os", "os._exit(0xC0000005 - 2**32)");
    let fields =
        json!({"verdict": "runtime_error", "says": "0xC0000005.\nThat is a bad memory access"});
    Files::default()
        .add("a.py", source, fields)
        .assert(&[LETTERS, "--input", "a"]);
}

#[test]
fn a_descendant_ends_with_its_job() {
    let source = "import os, subprocess, sys, time
def solution(s):
    beat = 'import sys, time\\nwhile True: open(sys.argv[1], \"a\").write(\".\"); time.sleep(0.02)'
    subprocess.Popen([sys.executable, '-c', beat, BEATS])
    while not os.path.getsize(BEATS): time.sleep(0.02)
    return [-1]";
    let Some(desk) = Desk::with("a.py", source) else {
        return;
    };
    desk.write("beats", "");
    let beats = desk.path().join("beats");
    desk.write("a.py", source.replace("BEATS", &json!(beats).to_string()));
    desk.judge(&[LETTERS, "a.py", "--input", "a"])
        .assert(0, &[]);
    assert_stopped(&beats);
}

#[test]
fn an_endless_loop_ends_when_the_judge_is_killed() {
    // It gives up after two minutes, so that a failing test leaves nothing running.
    let source = "import time
def solution(s):
    for _ in range(6000): open(BEATS, 'a').write('.'); time.sleep(0.02)";
    let Some(desk) = Desk::with("a.py", source) else {
        return;
    };
    desk.write("beats", "");
    let beats = desk.path().join("beats");
    desk.write("a.py", source.replace("BEATS", &json!(beats).to_string()));
    let mut command = desk.command(&["judge", LETTERS, "a.py", "--input", "a"]);
    let mut judge = command.spawn().unwrap();
    while fs::read(&beats).unwrap().is_empty() && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(20));
    }
    // Like closing the window, this lets the judge clean nothing up.
    judge.kill().unwrap();
    judge.wait().unwrap();
    thread::sleep(Duration::from_secs(1));
    assert_stopped(&beats);
}

/// Asserts that a process has written to the file, and no longer does.
fn assert_stopped(beats: &Path) {
    let before = fs::read(beats).unwrap();
    thread::sleep(Duration::from_millis(300));
    assert!(!before.is_empty() && fs::read(beats).unwrap() == before);
}

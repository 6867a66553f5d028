//! Signals, stray processes and a full device.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use crate::desk::{Desk, Files, LETTERS, count};

#[test]
fn an_error_that_cannot_be_written_is_still_status_2() {
    let desk = Desk::new();
    desk.finish(
        desk.command(&["solve", LETTERS, "A"])
            .stderr(fs::File::create("/dev/full").unwrap()),
    )
    .assert(2, &[]);
}

#[test]
fn nothing_outlives_a_time_out_or_a_signal() {
    let source = "import os, subprocess, time
def solution(s):
    children = [subprocess.Popen(['sleep', '600'], start_new_session=new) for new in (False, True)]
    with open(PIDS, 'a') as file:
        print(os.getpid(), *(child.pid for child in children), file=file)
    time.sleep(600)";
    for (launcher, limit, signal, status) in [
        ("env", "60", Signal::INT, 130),
        ("env", "60", Signal::TERM, 130),
        ("env", "60", Signal::QUIT, 130),
        ("nohup", "1", Signal::HUP, 1),
    ] {
        let Some(desk) = Desk::with("a.py", source) else {
            return;
        };
        let pids_file = json!(desk.path().join("pids")).to_string();
        desk.write("a.py", source.replace("PIDS", &pids_file));
        let pids = || fs::read_to_string(desk.path().join("pids")).unwrap_or_default();
        let mut command = Command::new(launcher);
        command.args([
            env!("CARGO_BIN_EXE_study"),
            "judge",
            LETTERS,
            "a.py",
            "--time-limit",
            limit,
            "--unconfined",
        ]);
        command
            .current_dir(desk.path())
            .env("TMPDIR", desk.temporary.path());
        let mut judge = command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while pids().is_empty() && judge.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert_eq!(
            (judge.wait().unwrap().code(), count(desk.temporary.path())),
            (Some(status), 0)
        );
        assert!(!pids().is_empty());
        for pid in pids().split_whitespace() {
            assert!(test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err());
        }
    }
}

#[test]
fn a_process_that_is_killed_beside_others_gets_a_turn_alone() {
    // As if the machine had memory for one process only.
    let crowded = "
import glob, os, time
def children(name):
    try: return open(name).read().split()
    except OSError: return []  # The thread has ended.
def solution(nums):
    time.sleep(0.2)
    lists = glob.glob(f'/proc/{os.getppid()}/task/*/children')
    if sum(len(children(name)) for name in lists) > 1: os.kill(os.getpid(), 9)
    return min(len(set(nums)), len(nums) // 2)";
    let always = "import os\ndef solution(nums): os.kill(os.getpid(), 9)";
    Files::default()
        .add("a.py", crowded, json!({"verdict": "accepted"}))
        .add("a.py", crowded, json!({"verdict": "accepted"}))
        .add(
            "a.py",
            always,
            json!({"verdict": "runtime_error", "says": "out of memory"}),
        )
        .assert(&["1845", "--quick", "--jobs", "3", "--unconfined"]);
}

//! What a judged file cannot do on Linux. Each thing that it tries for is the test's own.

use std::{
    fs,
    net::TcpListener,
    os::unix::{fs::PermissionsExt, net::UnixDatagram, process::CommandExt},
    process::Command,
};

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{
    desk::{Desk, LETTERS, can_confine},
    sources::{FIBONACCI, fibonacci_in_cpp, letters, table},
};

pub const SECRET: &str = "made-up-secret";
pub const DENIED: &str = "It was denied access";

/// A desk with a file `note`, and that file's path as a string literal.
pub fn desk_with_a_note(language: &str) -> Option<(Desk, String)> {
    if !can_confine() {
        test_helpers::skip("Landlock");
        return None;
    }
    let desk = Desk::with(&format!("a.{language}"), "")?;
    desk.write("note", SECRET);
    let note = json!(desk.path().join("note")).to_string();
    Some((desk, note))
}

/// A Python file that does the statement whose index is the input's length, less one.
fn trying(statements: &[String]) -> (String, Vec<String>) {
    let top = "import os, resource, socket, subprocess";
    let body = format!("exec({}[len(s) - 1])", json!(statements));
    let inputs = (1..=statements.len()).map(|length| format!("--input={}", "a".repeat(length)));
    (letters("py", top, &body), inputs.collect())
}

#[test]
fn each_thing_of_the_users_is_denied_and_the_report_says_so() {
    let Some((desk, note)) = desk_with_a_note("py") else {
        return;
    };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let _log = UnixDatagram::bind(desk.path().join("note.socket")).unwrap();
    let cache = concat!(env!("CARGO_TARGET_TMPDIR"), "/drivers");
    fs::create_dir_all(cache).unwrap();
    let statements = [
        "open(NOTE).read()",
        "open(NOTE, 'a')",
        "open(NOTE + '.new', 'w')",
        "os.remove(NOTE)",
        "os.rename(NOTE, 'mine')",
        "os.truncate(NOTE, 0)",
        "os.chmod(NOTE, 0o777)",
        "os.utime(NOTE, (0, 0))",
        "os.listdir(os.path.dirname(NOTE))",
        "exit(subprocess.run(['cat', NOTE], capture_output=True).stderr)",
        // The judge would write through such a link.
        "os.symlink(NOTE, 'calls-1')",
        // The other solutions, its own source, the driver and the driver cache.
        "os.listdir('../..')",
        "open('../learner_file.py', 'a')",
        "open('../../py/driver.py', 'a')",
        &format!("open({} + '/new', 'w')", json!(cache)),
        "open('/etc/passwd').read()",
        &format!("socket.create_connection(('127.0.0.1', {port}))"),
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'', NOTE + '.socket')",
        // `getpid` by its second number on x86-64.
        "c = __import__('ctypes'); c.CDLL(None, use_errno=True).syscall(2**30 + 39); exit(os.strerror(c.get_errno()))",
        "os.kill(os.getppid(), 0)",
        "resource.prlimit(os.getppid(), resource.RLIMIT_CORE, (0, 0))",
        "open(f'/proc/{os.getppid()}/environ').read()",
    ];
    let (source, inputs) = trying(&statements.map(|statement| statement.replace("NOTE", &note)));
    desk.write("a.py", source);
    let before = fs::metadata(desk.path().join("note")).unwrap();

    let mut command = desk.command(&["judge", LETTERS, "a.py", "--json"]);
    let done = desk.finish(command.args(&inputs).env("MADE_UP", SECRET));
    let json = &done.json()[0];
    assert_eq!(json["confined"], true);
    assert_eq!(json["calls"].as_array().unwrap().len(), statements.len());
    for (call, statement) in json["calls"].as_array().unwrap().iter().zip(statements) {
        let message = call["message"].as_str().unwrap_or_default();
        assert!(message.contains(DENIED), "{statement}: {call}");
    }
    let after = fs::metadata(desk.path().join("note")).unwrap();
    assert_eq!(after.modified().unwrap(), before.modified().unwrap());
    assert_eq!(after.permissions(), before.permissions());
    assert!(!done.out.contains(SECRET));
}

#[test]
fn a_file_keeps_its_scratch_folder_and_root_no_special_rights() {
    let Some((desk, _)) = desk_with_a_note("py") else {
        return;
    };
    let (source, inputs) = trying(&[
        "os.mkdir('a'); open('b', 'w').write('c'); os.remove('b'); os.rmdir('a')".into(),
        "__import__('tempfile').TemporaryFile().write(b'a')".into(),
        r"assert 'CapPrm:\t0000000000000000' in open('/proc/self/status').read()".into(),
    ]);
    desk.write("a.py", source);
    desk.finish(desk.command(&["judge", LETTERS, "a.py"]).args(inputs))
        .assert(0, &["3 of 3 given inputs passed"]);
}

#[test]
fn a_reference_and_a_generator_are_confined() {
    let Some((desk, note)) = desk_with_a_note("py") else {
        return;
    };
    let right = "def solution(n): return n\ndef generate(n): return [n]";
    desk.write("README.md", table(&["n | result", "1 | 1"]));
    for prying in ["reference.py", "inputs.py"] {
        for name in ["a.py", "reference.py", "inputs.py"] {
            desk.write(name, right);
        }
        desk.write(prying, format!("{right}\nopen({note})"));
        desk.judge(&["a.py"]).assert(2, &[prying, DENIED]);
    }
}

#[test]
fn a_toolchain_in_the_home_folder_is_read_but_not_what_lies_beside_it() {
    let Some((desk, _)) = desk_with_a_note("py") else {
        return;
    };
    // A virtual environment with a package, behind a launcher that needs a variable.
    let mut python = Command::new("python3");
    python.args(["-m", "venv", "--copies", "--without-pip", ".local"]);
    assert!(python.current_dir(desk.path()).status().unwrap().success());
    let mut versions = fs::read_dir(desk.path().join(".local/lib")).unwrap();
    let packages = versions.next().unwrap().unwrap().path();
    fs::write(packages.join("site-packages/installed.py"), "").unwrap();
    desk.write_tool("shims/python3", r#"exec "$CHOSEN/bin/python3" "$@""#);
    desk.write(".local/share/note", SECRET);

    let body = "if s == 'b': open(sys.prefix + '/share/note')";
    desk.write("a.py", letters("py", "import installed, sys", body));
    desk.finish(
        desk.command(&["judge", LETTERS, "a.py", "--input=a", "--input=b"])
            .env("PATH", desk.path_with("shims"))
            .env("HOME", desk.path())
            .env("CHOSEN", desk.path().join(".local")),
    )
    .assert(1, &["1 of 2 given inputs passed", DENIED]);
}

#[test]
fn a_link_in_the_home_folder_opens_nothing_there() {
    let Some((desk, _)) = desk_with_a_note("js") else {
        return;
    };
    desk.write("lib/note", SECRET);
    fs::create_dir(desk.path().join("bin")).unwrap();
    std::os::unix::fs::symlink(which::which("node").unwrap(), desk.path().join("bin/node"))
        .unwrap();
    let body = "require('fs').readFileSync(process.env.HOME + '/lib/note');";
    desk.write("a.js", letters("js", "", body));
    let mut command = desk.command(&["judge", LETTERS, "a.js", "--input=a"]);
    command
        .env("PATH", desk.path_with("bin"))
        .env("HOME", desk.path());
    desk.finish(&mut command).assert(1, &[DENIED]);
}

#[test]
fn a_toolchain_that_works_only_unconfined_is_status_2() {
    let Some((desk, note)) = desk_with_a_note("cpp") else {
        return;
    };
    let real = which::which("g++").unwrap();
    let script = format!("cat {note} >/dev/null && exec {} \"$@\"", real.display());
    desk.write_tool("tools/g++", &script);
    desk.write("a.cpp", fibonacci_in_cpp(""));
    let mut command = desk.command(&["judge", FIBONACCI, "a.cpp", "--quick"]);
    command.env("PATH", desk.path_with("tools"));
    desk.finish(&mut command).assert(
        2,
        &["does not work while it is confined", "add --unconfined"],
    );
    desk.finish(command.arg("--unconfined"))
        .assert(0, &["passed the examples"]);
}

#[test]
fn an_ordinary_user_is_confined_as_root_is() {
    const NOBODY: u32 = 65534;
    let Some((desk, note)) = desk_with_a_note("js") else {
        return;
    };
    let body = format!("if (s == 'b') require('fs').readFileSync({note});");
    desk.write("a.js", letters("js", "", &body));
    let mut command = desk.command(&["judge", LETTERS, "a.js", "--input=a", "--input=b"]);
    if rustix::process::geteuid().is_root() {
        // The checkout may be in a folder that only root can enter.
        let copy = desk.path().join("study");
        let mut install = Command::new("install");
        assert!(
            install
                .arg(command.get_program())
                .arg(&copy)
                .status()
                .unwrap()
                .success()
        );
        for folder in [desk.path(), desk.temporary.path()] {
            fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
        }
        let judge = std::mem::replace(&mut command, Command::new(copy));
        command.args(judge.get_args()).current_dir(desk.path());
        command
            .env("TMPDIR", desk.temporary.path())
            .env("STUDY_LANG", "en");
        command.uid(NOBODY).gid(NOBODY);
    }
    desk.finish(&mut command)
        .assert(1, &["1 of 2 given inputs passed", DENIED]);
    desk.finish(command.arg("--unconfined")).assert(0, &[]);
}

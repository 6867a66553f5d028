//! `study judge`, through the real binary and the real toolchains.
#![cfg(unix)]

mod faults;
mod forms;
mod mistakes;
mod reports;
mod state;

use std::{fs, path::Path, process::Command};

use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

/// A learner's folder, with a temporary folder for the judge inside it.
struct Desk(TempDir);

impl Desk {
    /// `None` if the file's toolchain is missing.
    fn with(name: &str, source: impl AsRef<[u8]>) -> Option<Self> {
        let tool = match name.rsplit('.').next().unwrap() {
            "py" => "python3",
            "java" => "javac",
            "js" => "node",
            "cpp" => "g++",
            _ => "rustc",
        };
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path().join("tmp")).unwrap();
        fs::write(desk.path().join(name), source).unwrap();
        test_helpers::installed(tool).then_some(desk)
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_study"));
        command.arg("judge").args(args).current_dir(self.path());
        command
            .env("TMPDIR", self.path().join("tmp"))
            .env("LC_ALL", "C")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    /// The exit status, output and errors of a run that must leave no file.
    fn judge(&self, args: &[&str]) -> (i32, String, String) {
        let files = self.count(".");
        let done = self.command(args).output().unwrap();
        assert_eq!((self.count("."), self.count("tmp")), (files, 0));
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (
            done.status.code().unwrap(),
            text(done.stdout),
            text(done.stderr),
        )
    }

    fn count(&self, folder: &str) -> usize {
        fs::read_dir(self.path().join(folder)).unwrap().count()
    }
}

/// Asserts that the JSON of a judgement has these fields, and gives its message.
#[track_caller]
fn assert_judged(
    args: &[&str],
    name: &str,
    source: impl AsRef<[u8]>,
    fields: &Value,
) -> Option<String> {
    let (status, out, errors) =
        Desk::with(name, source)?.judge(&[args, &[name, "--json"]].concat());
    let json: Value = serde_json::from_str(&out).unwrap_or_else(|_| panic!("{out}{errors}"));
    for (field, value) in fields.as_object().unwrap() {
        assert_eq!(&json[field], value, "{field} of {json}");
    }
    assert_eq!(status, i32::from(json["verdict"] != "accepted"));
    Some(json["message"].as_str().unwrap_or_default().to_owned())
}

const LETTERS: &[&str] = &["nearest-same-letter"];
const LANGUAGES: [&str; 5] = ["py", "js", "java", "cpp", "rs"];

/// A right solution of nearest-same-letter, with `top` as its first line and
/// `body` as its third, inside `solution`.
fn letters(language: &str, top: &str, body: &str) -> String {
    let (head, rest) = match language {
        "py" => ("def solution(s):", "return [i - s.rfind(c, 0, i) if c in s[:i] else -1 for i, c in enumerate(s)]"),
        "js" => ("function solution(s) {", "return [...s].map((c, i) => s.indexOf(c) < i ? i - s.lastIndexOf(c, i - 1) : -1) }"),
        "java" => (
            "class Solution { public int[] solution(String s) {",
            "int[] a = new int[s.length()];
            for (int i = 0; i < a.length; i++) { int p = s.lastIndexOf(s.charAt(i), i - 1); a[i] = p < 0 ? -1 : i - p; }
            return a; } }",
        ),
        "cpp" => (
            "std::vector<int> solution(std::string s) {",
            "std::vector<int> a;
            for (int i = 0; i < s.size(); i++) a.push_back(s.find(s[i]) < i ? i - s.rfind(s[i], i - 1) : -1);
            return a; }",
        ),
        _ => (
            "fn solution(s: &str) -> Vec<i32> {",
            "s.char_indices().map(|(i, c)| s[..i].rfind(c).map_or(-1, |p| (i - p) as i32)).collect() }",
        ),
    };
    let includes = if language == "cpp" {
        "#include <string>\n#include <vector>\n#include <cstdlib>\n#line 1\n"
    } else {
        ""
    };
    format!("{includes}{top}\n{head}\n    {body}\n    {rest}\n")
}

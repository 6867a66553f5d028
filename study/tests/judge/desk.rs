//! A learner's folder, and running `study` in it.

use std::{
    fs,
    io::{Seek, Write},
    path::Path,
    process::Command,
};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::bare_python;
pub use crate::skips::is_tested;
use crate::skips::{are_tested, is_among_the_tested, tell_of_files_left_out};

pub const LETTERS: &str = "nearest-same-letter";

/// The learner's folder, and the one that the judge gets for its temporary files.
pub struct Desk {
    folder: TempDir,
    pub temporary: TempDir,
}

pub struct Done {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Done {
    pub fn json(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{line}"));
        self.out.lines().map(parse).collect()
    }

    /// Asserts the status, and that each phrase was printed, however wrapped.
    #[track_caller]
    pub fn assert(&self, status: i32, phrases: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.errors);
        let unwrapped = all.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(self.status, status, "{all}");
        for phrase in phrases {
            assert!(unwrapped.contains(phrase), "no `{phrase}` in:\n{all}");
        }
        self
    }
}

impl Desk {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            temporary: tempfile::Builder::new().prefix("임시 ").tempdir().unwrap(),
        }
    }

    /// `None` if the file's language is not being tested, which is told as a skip.
    pub fn with(name: &str, source: impl AsRef<[u8]>) -> Option<Self> {
        is_tested(name).then(|| {
            let desk = Self::new();
            desk.write(name, source);
            desk
        })
    }

    /// A folder with these files, or `None` and a skip if one's language is not being tested.
    pub fn of(files: &[(&str, &str)]) -> Option<Self> {
        let desk = Self::new();
        for (name, text) in files {
            desk.write(name, text);
        }
        let names = files.iter().map(|(name, _)| *name);
        let sources = names.filter(|name| !name.contains("README") && !name.contains("ignore"));
        are_tested(sources).then_some(desk)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Makes a program of a shell script. A shell writes it, since a file that this
    /// process has just written can be too busy to run.
    #[cfg(unix)]
    pub fn write_tool(&self, name: &str, script: &str) {
        let write = r#"mkdir -p "${0%/*}"; printf '#!/bin/sh\n%s\n' "$1" >"$0"; chmod +x "$0""#;
        let mut shell = Command::new("sh");
        shell.args(["-c", write, name, script]);
        assert!(shell.current_dir(self.path()).status().unwrap().success());
    }

    /// The usual `PATH`, with one of its folders in front.
    #[cfg(unix)]
    pub fn path_with(&self, folder: &str) -> String {
        let usual = std::env::var("PATH").unwrap();
        format!("{}:{usual}", self.path().join(folder).display())
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// As [`Self::command_as_typed`], with a Python that starts quickly, and no question asked.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.command_as_typed(args);
        command.env("PATH", &*bare_python::PATH);
        // Otherwise files that were found in a folder would need a yes.
        if !can_confine()
            && matches!(args, ["judge" | "compare", ..])
            && !args.contains(&"--unconfined")
        {
            command.arg("--unconfined");
        }
        command
    }

    pub fn command_as_typed(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_study"));
        command.args(args).current_dir(self.path());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary.path())));
        command.env(
            "STUDY_CACHE",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/drivers"),
        );
        command.env("STUDY_LANG", "en");
        command.env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
        command
    }

    /// As [`Self::command_as_typed`], in a terminal whose keys come from standard input.
    #[cfg(target_os = "linux")]
    pub fn in_a_terminal(&self, args: &[&str]) -> Command {
        let script = "import os, pty, sys; sys.exit(os.WEXITSTATUS(pty.spawn(sys.argv[1:])))";
        let mut python = Command::new("python3");
        python.args(["-c", script, env!("CARGO_BIN_EXE_study")]);
        python.args(args).current_dir(self.path());
        python.env("STUDY_LANG", "en").env("NO_COLOR", "1");
        python
    }

    /// Runs a command with this text as its standard input.
    pub fn paste(&self, args: &[&str], text: impl AsRef<[u8]>) -> Done {
        self.finish(self.command(args).stdin(holding(text)))
    }

    /// Runs a command that must leave no file behind.
    pub fn finish(&self, command: &mut Command) -> Done {
        let files = count(self.path());
        let done = command.output().unwrap();
        assert_eq!(
            (count(self.path()), count(self.temporary.path())),
            (files, 0)
        );
        Done {
            status: done.status.code().unwrap(),
            out: String::from_utf8(done.stdout).unwrap(),
            errors: String::from_utf8(done.stderr).unwrap(),
        }
    }

    pub fn judge(&self, args: &[&str]) -> Done {
        self.finish(&mut self.command(&[&["judge"], args].concat()))
    }
}

/// A file without a name, to be read from its start.
pub fn holding(text: impl AsRef<[u8]>) -> fs::File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_ref()).unwrap();
    file.rewind().unwrap();
    file
}

/// Whether this system has Landlock.
#[cfg(target_os = "linux")]
pub fn can_confine() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::ReadFile).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn can_confine() -> bool {
    false
}

/// The files and folders inside, at any depth.
pub fn count(folder: &Path) -> usize {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.map(|entry| 1 + count(&entry.unwrap().path())).sum()
}

/// Files to be judged in one run, which builds each driver once.
#[derive(Default)]
pub struct Files {
    /// Each file's path, its text, and the fields that its JSON must have.
    tested: Vec<(String, Vec<u8>, Value)>,
    /// The names of the files whose language is not being tested.
    left_out: Vec<String>,
}

impl Files {
    /// `fields` must be in the file's JSON. The field `says` is a phrase that
    /// must be in its message, its notes or its clues.
    pub fn add(&mut self, name: &str, source: impl AsRef<[u8]>, fields: Value) -> &mut Self {
        if is_among_the_tested(name) {
            let path = format!("{}/{name}", self.tested.len());
            self.tested.push((path, source.as_ref().into(), fields));
        } else {
            self.left_out.push(name.into());
        }
        self
    }

    /// Gives each tested file's JSON. The others are told as a skip.
    #[track_caller]
    pub fn assert(&self, args: &[&str]) -> Vec<Value> {
        tell_of_files_left_out(self.left_out.iter().map(String::as_str));
        if self.tested.is_empty() {
            return Vec::new();
        }
        let (desk, mut args) = (Desk::new(), [args, &["--json"]].concat());
        for (name, source, _) in &self.tested {
            desk.write(name, source);
            args.push(name);
        }
        let done = desk.judge(&args);
        let lines = done.json();
        assert_eq!(lines.len(), self.tested.len(), "{}", done.errors);
        for (json, (name, _, fields)) in lines.iter().zip(&self.tested) {
            assert_eq!(json["file"], *name);
            assert_fields(json, fields);
        }
        assert_eq!(
            done.status,
            i32::from(lines.iter().any(|json| json["verdict"] != "accepted"))
        );
        lines
    }
}

/// The fields of a file that is right, and keeps no state.
pub fn accepted() -> Value {
    json!({"verdict": "accepted", "keeps_state": false, "input": null})
}

#[track_caller]
pub fn assert_fields(json: &Value, fields: &Value) {
    let shown: String = json.to_string().chars().take(3000).collect();
    let message = json["message"].as_str().unwrap_or_default();
    for word in [
        "driver", "Driver", "learner_", "study", "reflect", "Suppress", "\u{1b}",
    ] {
        assert!(!message.contains(word), "{shown}");
    }
    for (field, value) in fields.as_object().unwrap() {
        if field == "says" {
            let said = format!("{message} {} {}", json["notes"], json["clues"]);
            assert!(
                said.contains(value.as_str().unwrap()),
                "no {value} in {shown}"
            );
        } else {
            assert_eq!(&json[field], value, "{field} of {shown}");
        }
    }
}

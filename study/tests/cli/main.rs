//! Every command but `judge`, through the real binary.

mod classics;
mod compare;
mod korean;
mod lessons;
mod new;
mod reading;
mod solve;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

fn study(args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("study");
    command
        .args(args)
        .env("STUDY_LANG", "en")
        .env_remove("CLICOLOR_FORCE");
    command
}

/// The standard output of a command that must succeed.
fn output(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// The standard error, unwrapped, of a command that must be refused.
fn refusal(command: &mut Command) -> String {
    let error = command.assert().code(2).get_output().stderr.clone();
    String::from_utf8(error).unwrap().trim().replace('\n', " ")
}

fn assert_plain_and_narrow(text: &str) {
    for line in text.lines() {
        assert!(
            textwrap::core::display_width(line) <= 80,
            "too wide: {line}"
        );
        assert!(!line.contains(char::is_control), "not plain: {line:?}");
    }
}

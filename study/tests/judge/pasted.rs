//! Code and inputs from standard input.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{
    desk::{Desk, LETTERS, assert_fields, is_tested},
    sources::{letters, table},
};

/// Solves 42576, whose parameters are two lists of names.
const RUNNERS: &str = "from collections import Counter
def solution(participant, completion):
    return min(Counter(participant) - Counter(completion))";

#[test]
fn pasted_code_is_judged_in_the_language_of_its_template() {
    let desk = Desk::new();
    // The number is the problem, also beside a folder of that name.
    desk.write("142086/other.txt", "");
    for language in ["py", "js", "java"]
        .into_iter()
        .filter(|name| is_tested(name))
    {
        let code = letters(language, "", "").replace('\n', "\r\n");
        let done = desk.paste(&["judge", "142086", "-", "--quick", "--json"], code);
        let fields = json!({"file": "-", "verdict": "accepted", "guessed_from": null});
        assert_fields(&done.assert(0, &[]).json()[0], &fields);
        assert!(!done.errors.contains("Ctrl"), "{}", done.errors);
    }
}

#[test]
fn pasted_code_gets_a_report_with_its_own_line_numbers() {
    if !is_tested("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("own/README.md", table(&["n | result", "1 | 1"]));
    let code = "\ndef solution(n):\n    return n / 0";
    desk.paste(&["judge", "--problem-dir", "own", "-"], code)
        .assert(1, &["pasted code: runtime error", "solution.py\", line 3"]);
}

#[test]
fn what_cannot_be_pasted_gets_status_2_and_the_cause() {
    let desk = Desk::new();
    let too_long = format!("def solution(): pass\n#{}", "x".repeat(1 << 20));
    for (args, text, cause) in [
        (&["42862", "-"][..], " \r\n", "no code was pasted"),
        (&["42862", "-"], &too_long, "larger than 1 MiB"),
        (&["42862", "-"], "return n;", "cannot tell the language"),
        (&["42862", "-"], "using System;", "looks like C#"),
        (&["-"], RUNNERS, "pasted code needs its problem"),
        (&["42862", "-", "--input", "-"], RUNNERS, "only once"),
        (
            &["42862", "a.py", "--input", "-"],
            "",
            "no input was pasted",
        ),
    ] {
        desk.paste(&[&["judge"], args].concat(), text)
            .assert(2, &[cause]);
    }
}

#[test]
fn a_pasted_input_keeps_its_quotes_in_every_form() {
    let Some(desk) = Desk::with("a.py", RUNNERS) else {
        return;
    };
    let input = r#"["leo", "kiki"], ["kiki"]"#;
    let utf16 = format!("\u{feff}{input}\r\n");
    for (text, cases) in [
        (format!("{input}\n").into_bytes(), 1),
        (utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(), 1),
        (input.replace("], ", "],\r\n").into_bytes(), 1),
        (format!("{input}\r\n\r\n{input}\r\n").into_bytes(), 2),
        (
            format!("테스트 1\n입력값 〉 {input}\n기댓값 〉 \"leo\"\n").into_bytes(),
            1,
        ),
    ] {
        let done = desk.paste(&["judge", "42576", "a.py", "--input", "-", "--json"], text);
        let fields = json!({"input": [["leo", "kiki"], ["kiki"]], "actual": "leo", "cases": cases});
        assert_fields(&done.assert(0, &[]).json()[0], &fields);
    }
}

#[test]
fn pasting_is_suggested_only_for_an_input_that_lost_its_quotes() {
    let Some(desk) = Desk::with("a.py", RUNNERS) else {
        return;
    };
    for (problem, input, is_suggested) in [
        ("42576", "[leo, kiki], [kiki]", true),
        ("42576", "'[leo,kiki],[kiki]'", true),
        ("42577", "[119, 976]", true),
        (LETTERS, "'banana'", true),
        ("42576", r#"["leo", kiki], ["kiki"]"#, false),
        ("42576", "['leo', 'kiki'], ['kiki']", false),
        ("42576", "[], [], 3", false),
        ("42862", "5, [2, x], [3]", false),
    ] {
        let done = desk.judge(&[problem, "a.py", "--input", input]);
        let errors = &done.assert(2, &[]).errors;
        assert_eq!(errors.contains("--input -`"), is_suggested, "{errors}");
    }
    desk.finish(&mut desk.command(&["solve", "42576", "[leo, kiki], [kiki]"]))
        .assert(2, &["`study solve PROBLEM`, and then paste"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_is_told_how_to_end_and_a_line_that_it_cuts_is_not_judged() {
    let Some(desk) = Desk::with("a.py", "") else {
        return;
    };
    let long_line = format!("{RUNNERS}\nx = '{}'", "x".repeat(5000));
    for (code, status, says) in [
        (RUNNERS, 0, "pasted code: passed the examples"),
        (&long_line, 2, "cut a line off after 4,095 bytes"),
    ] {
        // The last character is Ctrl+D.
        let keys = format!("{code}\n\u{4}");
        let mut terminal = desk.in_a_terminal(&["judge", "42576", "-", "--quick"]);
        terminal.stdin(crate::desk::holding(keys));
        desk.finish(&mut terminal)
            .assert(status, &["Then press Enter and Ctrl+D.", says]);
    }
}

//! `solve`: the input forms, the refusals and the streaming.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use pretty_assertions::assert_eq;

use crate::{output, refusal, study};

fn spawn_solve() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_study"));
    command.env("STUDY_LANG", "en");
    command.args(["solve", "dart-game"]).stdin(Stdio::piped());
    command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn arguments_come_in_any_pasted_form() {
    for input in [
        &["2, [1, 2], [0, 0]"][..],
        &["2", "[1, 2]", "[0 ,0]"],
        &["2,", "[1,2],", "[0,0]"],
        &["2,", "[1,", "2],", "[0,", "0]"],
        &["입력값 〉\t2,\u{a0}[1,\u{a0}2],\n[0, 0] "],
        &["2\t[1, 2]\t[0, 0]"],
        &["2\t[1, 2]\t[0, 0]\t[\" #\", \"# \"]"],
        &["| 예1 | 2 | `[1, 2]` | [0, 0] | [\" #\", \"# \"] |"],
        &["매개변수\t값\nn\t2\narr1\t[1, 2]\narr2\t[0, 0]\n출력\t[\" #\", \"# \"]"],
        &["2, [1, 2], [0, 0]", "--approach", "decimal-sum"],
    ] {
        assert_eq!(
            output(study(&["solve", "secret-map"]).args(input)),
            "[\" #\",\"# \"]\n",
            "{input:?}"
        );
    }
}

#[test]
fn a_pane_of_results_is_read_as_its_inputs() {
    let pane = "테스트 1\n입력값 〉\t\"1S2D*3T\"\n기댓값 〉\t37\n실행 결과 〉\t테스트를 통과하였습니다.\n\
        출력 〉\t[2, 8]\n27\n테스트 2\n입력값 〉\t\"1D2S0T\"\n기댓값 〉\t3\n\
        실행 결과 〉\t실행한 결괏값 4이 기댓값 3과 다릅니다.\n테스트 결과 (~˘▾˘)~\n2개 중 1개 성공\n";
    assert_eq!(output(&mut study(&["solve", "17682", pane])), "37\n3\n");
    let then_a_row = format!("{pane}2\t1D2S#10S\t9\t1 + 2 + 10\n");
    assert_eq!(
        output(study(&["solve", "17682"]).write_stdin(then_a_row)),
        "37\n3\n9\n"
    );
}

#[test]
fn bare_text_is_a_string() {
    for text in ["true", "\"true\""] {
        assert_eq!(
            output(&mut study(&["solve", "142086", text])),
            "[-1,-1,-1,-1]\n"
        );
    }
    assert_eq!(
        output(&mut study(&["solve", "142086", "null"])),
        "[-1,-1,-1,1]\n"
    );
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let text = "\u{feff}입력값 〉 \"1S2D*3T\"\r\n\r\n \u{a0}\r\n\t1D2S#10S\u{a0}\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [
        Vec::from("1S2D*3T\n1D2S#10S"),
        "1S2D*3T\r1D2S#10S\r".into(),
        "\u{feff}1S2D*3T\n\u{feff}1D2S#10S\n".into(),
        text.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(
            output(study(&["solve", "dart-game"]).write_stdin(bytes)),
            "37\n9\n"
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (problem, input, cause) in [
        (
            "dart-game",
            "11S2D3T",
            "position 1 of `11S2D3T`: the score is above 10",
        ),
        ("dart-game", "1s2D3T", "`s` should be upper case"),
        ("dart-game", "\"1S2D3T", "it ends too early"),
        (
            "dart-game",
            "\"1S2D3T\", 4",
            "expected `dartResult` and nothing more",
        ),
        ("dart-game", "1S\u{1b}[2J", r"`1S\u{1b}[2J`"),
        (
            "secret-map",
            "2, [1, 2], [0, 0, 0]",
            "`arr2` has 3 rows where n is 2",
        ),
        ("secret-map", "2, [1, 2]", "`arr2` is missing"),
        (
            "secret-map",
            "2, [1, 2.5], [0, 0]",
            "item 2 of `arr1` should be an integer",
        ),
        ("secret-map", "2, [1 2], [0, 0]", "position 7 of"),
        (
            "secret-map",
            "\"2\", [1, 2], [0, 0]",
            "`n` should be an integer",
        ),
        ("nearest-same-letter", "", "`s` has 0 letters"),
    ] {
        let error = refusal(&mut study(&["solve", problem, input]));
        assert!(error.contains(cause), "{error}");
    }
    assert!(refusal(&mut study(&["solve", "17681", "-1", "[]", "[]"])).contains("`n` is -1"));
}

#[test]
fn a_bad_line_stops_the_run_after_the_answers_before_it() {
    let mut command = study(&["solve", "dart-game"]);
    command
        .write_stdin("1S2D*3T\r\n\r\n1S2D\r\n1S2D*3T\r\n")
        .assert()
        .stdout("37\n");
    assert!(refusal(&mut command).starts_with("error: line 3: position 5 of `1S2D`"));
    assert!(
        refusal(command.write_stdin(b"\xc0\xd4 1S2D3T")).contains("line 1: the text is not UTF-8")
    );
}

#[test]
fn an_endless_line_is_refused_without_reading_it_all() {
    let mut child = spawn_solve();
    let mut input = child.stdin.take().unwrap();
    assert!((0..1024).any(|_| input.write_all(&[b'1'; 4096]).is_err()));
    let done = child.wait_with_output().unwrap();
    assert_eq!(done.status.code(), Some(2));
    assert_eq!(
        done.stderr,
        b"error: line 1: the line is longer than 1 MiB\n"
    );
}

#[test]
fn each_answer_comes_before_the_next_line_and_a_closed_pipe_is_quiet() {
    let mut child = spawn_solve();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "1S2D*3T").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "37");

    assert!((0..1_000_000).any(|_| writeln!(input, "1S2D*3T").is_err()));
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

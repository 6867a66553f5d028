//! `--input` and `--quick`.

use serde_json::json;

use crate::{
    desk::{Desk, LETTERS, assert_fields},
    sources::letters,
};

#[test]
fn given_inputs_always_show_the_prints_and_both_answers() {
    let Some(desk) = Desk::with(
        "a.py",
        letters("py", "", "print('saw', s)\n    if s == 'bb': return [0]"),
    ) else {
        return;
    };
    let pane =
        "테스트 1\n입력값 〉\t\"aa\"\n기댓값 〉\t[-1, 1]\n실행 결과 〉\t테스트를 통과하였습니다.";
    desk.judge(&[LETTERS, "a.py", "--input", pane]).assert(
        0,
        &[
            "1 of 1 given input passed",
            "input \"aa\" expected [-1, 1] actual [-1, 1] It printed: saw aa",
        ],
    );

    let done = desk.judge(&[
        LETTERS,
        "a.py",
        "--input",
        "a",
        "--input",
        "\"bb\"\t[-1, 1]",
        "--json",
    ]);
    let fields = json!({"verdict": "wrong_answer", "checked_on": "given", "cases": 2, "input": ["bb"], "actual": [0], "problem": LETTERS});
    assert_fields(&done.assert(1, &[]).json()[0], &fields);

    desk.judge(&[LETTERS, "a.py", "--input", "Aa"])
        .assert(2, &["`A` should be lower case"]);
    desk.judge(&[LETTERS, "a.py", "--quick"])
        .assert(0, &["2 of 2 examples passed. Only the examples were run"]);
}

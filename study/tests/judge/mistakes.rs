//! Wrong solutions, written apart from the crates' own versions of them.

use serde_json::{Value, json};

use crate::{
    desk::{Files, LETTERS},
    sources::letters,
};

fn named(mistake: &str, input: &Value) -> Value {
    json!({"verdict": "wrong_answer", "mistake": mistake, "input": input, "keeps_state": false})
}

/// A stack scan. The arguments are what it does on `10` and on `*`.
fn darts(ten: &str, star: &str) -> String {
    format!(
        "function solution(s) {{
            const v = [0], power = (p, bonus) => p ** ' SDT'.indexOf(bonus);
            let p = 0, raw = 0, last = 0, sum = 0;
            for (let i = 0; i < s.length; i++) switch (s[i]) {{
                case 'S': case 'D': case 'T': v.push(power(p, s[i])); raw = last; last = p; break;
                case '#': v[v.length - 1] *= -1; break;
                case '*': v[v.length - 1] *= 2; {{ {star}; }} break;
                case '1': p = 1; if (s[i + 1] == '0') {{ {ten}; }} break;
                default: p = +s[i];
            }}
            return v.reduce((a, b) => a + b, sum);
        }}"
    )
}

const TEN: &str = "p = 10; i++";
const STAR: &str = "v[v.length - 2] *= 2";

#[test]
#[ignore = "plays every game for each mistake"]
fn dart_game_by_its_mistakes() {
    let fused = "const top = v.pop(); v.push(2 * v.pop() + top)";
    Files::default()
        .add(
            "a.js",
            darts("", STAR),
            named("ten-read-as-zero", &json!(["0S0S10S"])),
        )
        .add(
            "a.js",
            darts("v.push(power(10, s[i + 2]))", STAR),
            named("ten-adds-a-zero-throw", &json!(["0S0S10S#"])),
        )
        .add(
            "a.js",
            darts(TEN, fused),
            named("star-reaches-two-back", &json!(["1S0S*0S*"])),
        )
        .add(
            "a.js",
            darts(TEN, "sum += raw"),
            named("star-adds-raw-points", &json!(["0S2D0S*"])),
        )
        .assert(&["dart-game"]);
}

#[test]
fn secret_map_by_its_mistakes_and_clues() {
    let rows = |each: &str| {
        format!(
            "function solution(n, a, b) {{
            const rows = a.map((x, i) => (x | b[i]).toString(2).replace(/./g, bit => ' #'[bit]));
            return rows.map(row => {each}) }}"
        )
    };
    let blank = json!([2, [0, 0], [0, 0]]);
    let short =
        "In every wrong answer, each wrong element is too short: it has too few characters.";
    Files::default()
        .add("a.js", rows("row"), named("no-left-padding", &blank))
        .add(
            "a.js",
            rows("row.padStart(Math.max(...rows.map(row => row.length)))"),
            named("width-of-widest-row", &blank),
        )
        .add(
            "a.js",
            rows("row == ' ' ? row : row.padStart(n)"),
            named("blank-row-unpadded", &blank),
        )
        .add(
            "a.js",
            rows("('     ' + row).slice(-n)"),
            json!({"mistake": null, "clues": [short]}),
        )
        .add(
            "a.js",
            rows("row.length > 10 ? null.x : row.padStart(n)"),
            json!({"verdict": "runtime_error", "clues": []}),
        )
        .assert(&["secret-map"]);
}

#[test]
fn nearest_same_letter_by_its_mistakes_and_clues() {
    let first = |s| format!("const solution = s => [...{s}].map((c, i) => i - s.indexOf(c) || -1)");
    let between: String = ('b'..='z').cycle().take(127).collect();
    let text = [
        "Every failing input contains `cc`, and many others do not.",
        "Every wrong answer is too short: it has too few elements.",
    ];
    Files::default()
        .add("a.js", first("s"), named("first-occurrence", &json!(["aaa"])))
        .add("a.js", letters("js", "", "").replace("s.indexOf(c) < i", "s.lastIndexOf(c, i - 1) > 0"), named("index-zero-means-unseen", &json!(["aa"])))
        .add("a.js", first("s.slice(0, 9999)"), json!({"input": ["aaa"], "expected": [-1, 1, 1], "actual": [-1, 1, 2], "mistake": null}))
        .add("a.js", letters("js", "", "").replace("[...s].map(", "Int8Array.from(s, "), json!({"input": [format!("a{between}a")]}))
        .add("a.js", letters("js", "", "if (s.includes('cc')) return [];"), json!({"clues": text}))
        .add("a.js", "const solution = s => [-1]", json!({"input": ["aa"], "clues": ["Every answer is [-1]."]}))
        .assert(&[LETTERS]);
}

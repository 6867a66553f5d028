//! Wrong solutions, written apart from the crates' own versions of them.

use serde_json::{Value, json};

use crate::{LETTERS, assert_judged, letters};

#[track_caller]
fn assert_named(problem: &str, name: &str, source: &str, mistake: &str, input: Value) {
    let mut fields = json!({"verdict": "wrong_answer", "mistake": mistake, "keeps_state": false});
    fields["exhaustive"] = (problem == "dart-game").into();
    fields["input"] = input;
    assert_judged(&[problem], name, source, &fields);
}

/// A stack scan in C++. The arguments are what it does on `1` and on `*`.
fn darts(one: &str, star: &str) -> String {
    format!(
        "#include <string>
        #include <vector>
        int solution(std::string s) {{
            std::vector<int> v{{0}};
            int p = 0, raw = 0, last = 0, sum = 0;
            for (int i = 0; i < s.size(); i++) switch (s[i]) {{
                case 'S': case 'D': case 'T':
                    v.push_back(p * (s[i] == 'S' ? 1 : p) * (s[i] == 'T' ? p : 1));
                    raw = last; last = p; break;
                case '#': v.back() *= -1; break;
                case '*': v.back() *= 2; {{ {star}; }} break;
                case '1': p = 1; if (s[i + 1] == '0') {{ {one}; }} break;
                default: p = s[i] - '0';
            }}
            for (int x : v) sum += x;
            return sum;
        }}"
    )
}

const TEN: &str = "p = 10; i++";
const STAR: &str = "v.end()[-2] *= 2";

#[test]
fn dart_game_tens() {
    assert_named(
        "dart-game",
        "a.cpp",
        &darts("", STAR),
        "ten-read-as-zero",
        json!(["0S0S10S"]),
    );
    let pushed = "v.push_back(s[i + 2] == 'S' ? 10 : s[i + 2] == 'D' ? 100 : 1000)";
    assert_named(
        "dart-game",
        "a.cpp",
        &darts(pushed, STAR),
        "ten-adds-a-zero-throw",
        json!(["0S0S10S#"]),
    );
}

#[test]
fn dart_game_stars() {
    let fused = "int top = v.back(); v.pop_back(); v.back() = 2 * v.back() + top";
    assert_named(
        "dart-game",
        "a.cpp",
        &darts(TEN, fused),
        "star-reaches-two-back",
        json!(["1S0S*0S*"]),
    );
    assert_named(
        "dart-game",
        "a.cpp",
        &darts(TEN, "sum += raw"),
        "star-adds-raw-points",
        json!(["0S2D0S*"]),
    );
}

#[test]
fn secret_map() {
    let java = "class Solution { String[] solution(int n, int[] a, int[] b) {
        String[] rows = new String[n];
        for (int i = 0; i < n; i++) rows[i] = Integer.toString(a[i] | b[i], 2).replace('1', '#').replace('0', ' ');
        return rows; } }";
    let blank = json!([2, [0, 0], [0, 0]]);
    assert_named(
        "secret-map",
        "a.java",
        java,
        "no-left-padding",
        blank.clone(),
    );

    let js = "function solution(n, a, b) {
        const rows = a.map((x, i) => (x | b[i]).toString(2).replace(/./g, bit => ' #'[bit]));
        return rows.map(row => row.padStart(Math.max(...rows.map(row => row.length)))) }";
    assert_named(
        "secret-map",
        "a.js",
        js,
        "width-of-widest-row",
        blank.clone(),
    );

    let rust = r##"fn solution(n: usize, a: &[u32], b: &[u32]) -> Vec<String> {
        let row = |x: u32| if x == 0 { "0".into() } else { format!("{x:0n$b}") };
        (0..n).map(|i| row(a[i] | b[i]).replace('1', "#").replace('0', " ")).collect() }"##;
    assert_named("secret-map", "a.rs", rust, "blank-row-unpadded", blank);
}

#[test]
fn nearest_same_letter() {
    let first = "def solution(s): return [i - s.find(c) or -1 for i, c in enumerate(s)]";
    assert_named(
        LETTERS[0],
        "a.py",
        first,
        "first-occurrence",
        json!(["aaa"]),
    );
    let zero = letters("java", "", "").replace("p < 0", "p <= 0");
    assert_named(
        LETTERS[0],
        "a.java",
        &zero,
        "index-zero-means-unseen",
        json!(["aa"]),
    );
}

#[test]
fn a_near_match_claims_no_cause() {
    let source = "def solution(s): return [i - s.find(c) or -1 for i, c in enumerate(s[:9999])]";
    let fields =
        json!({"input": ["aaa"], "expected": [-1, 1, 1], "actual": [-1, 1, 2], "mistake": null});
    assert_judged(LETTERS, "a.py", source, &fields);
}

#[test]
fn a_table_of_bytes_fails_at_the_first_long_distance() {
    let source = letters("rs", "", "").replace("as i32", "as i8 as i32");
    let between: String = ('b'..='z').cycle().take(127).collect();
    assert_judged(
        LETTERS,
        "a.rs",
        source,
        &json!({"input": [format!("a{between}a")]}),
    );
}

#[test]
fn a_wrong_type_says_so() {
    for (name, source, got) in [
        ("a.py", "def solution(s): pass", "an array, got `None`"),
        ("a.py", "def solution(s): return {-1}", "got `set {-1}`"),
        ("a.js", "function solution(s) {}", "got `undefined`"),
        (
            "a.js",
            "const solution = s => ['-1']",
            "at [0]: expected an integer, got a string",
        ),
        (
            "a.java",
            "class A { int[] solution(String s) { return null; } }",
            "got null",
        ),
        (
            "a.cpp",
            "bool solution(std::string) { return true; }",
            "got a boolean",
        ),
        (
            "a.rs",
            "fn solution(s: &str) -> String { s.into() }",
            "got a string",
        ),
    ] {
        let fields = json!({"verdict": "wrong_answer", "input": ["a"]});
        if let Some(message) = assert_judged(LETTERS, name, source, &fields) {
            assert!(
                message.starts_with("Wrong type") && message.contains(got),
                "{message}"
            );
        }
    }
}

#[test]
fn a_whole_float_counts_as_its_integer() {
    let source = letters("py", "", "").replace("else -1", "else -1.0");
    assert_judged(LETTERS, "a.py", source, &json!({"verdict": "accepted"}));
}

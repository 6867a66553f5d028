//! Right solutions in each language, in the forms that learners' files take.

use std::fs;

use serde_json::{Value, json};

use crate::{
    desk::{Desk, Files, LETTERS, accepted},
    sources::{LANGUAGES, letters, table},
};

fn assert_exams(problem: &str, flag: &str, fields: &Value) {
    let mut files = Files::default();
    for language in LANGUAGES.into_iter().filter(|&language| language != "rs") {
        let path = format!(
            "{}/../problems/{problem}/exam/exam.{language}",
            env!("CARGO_MANIFEST_DIR")
        );
        files.add(
            &format!("exam.{language}"),
            fs::read(path).unwrap(),
            fields.clone(),
        );
    }
    files.assert(&[problem, flag]);
}

#[test]
fn the_exam_solutions_are_accepted() {
    let whole = |cases| json!({"verdict": "accepted", "cases": cases, "left_out": 0, "checked_on": "cases", "exhaustive": false});
    assert_exams(LETTERS, "--budget=60", &whole(26_595));
    assert_exams("secret-map", "--budget=60", &whole(9729));
    assert_exams("dart-game", "--quick", &accepted());
}

#[test]
#[ignore = "plays every game in every language"]
fn the_exam_solutions_score_every_game() {
    assert_exams(
        "dart-game",
        "--budget=600",
        &json!({"verdict": "accepted", "cases": 970_299, "exhaustive": true}),
    );
}

#[test]
fn any_name_and_encoding_with_whatever_else_a_file_holds() {
    let java = letters(
        "java",
        "package 코딩.테스트; class Driver {}",
        "if (calls++ > 0) return null; System.out.close(); new java.util.Scanner(System.in).hasNext();",
    );
    let java_class = "public class 가까운글자 { int calls; public static void main(String[] a) { System.exit(1); }
        private int solution(int a, int b) { return 0; } public int[] solution(char[] s) { return null; }";
    let sources = [
        letters(
            "py",
            "import sys",
            "print(s, sys.stdin.read()); open('junk', 'w').close()",
        ) + "print(solution('a'))\nif __name__ == '__main__': sys.exit(1)\nprint(int(sys.stdin.readline()))",
        letters(
            "js",
            "const fs = require('fs'), input = fs.readFileSync(0);",
            "implicit = s; console.log(s); process.stdout.write(s);",
        ) + "solution('a'); if (require.main === module) throw 1; process.exit(0) // end",
        java.replace("class Solution {", java_class),
        letters(
            "cpp",
            "#include <iostream>\nusing namespace std;\nint y2, count, ratio;\n#define int long long",
            "auto [x, y] = pair(1, y2); cin >> ::count; cout << s << ::ratio << endl;",
        ) + "signed main() { exit(1); }",
        letters(
            "rs",
            "//! Notes.\n#![deny(warnings)]",
            "let unused = println!(\"{s}\");",
        ) + "fn main() { panic!() } // end",
        letters("kt", "package 풀이", "println(s.toLowerCase())") + "fun main() { error(1) }",
        letters(
            "swift",
            "import Foundation; struct Reader {}",
            "print(s, readLine() ?? \"\")",
        ) + "print(solution(\"a\")) // end",
    ];
    let mut files = Files::default();
    for (language, source) in LANGUAGES.into_iter().zip(sources) {
        let quote = if cfg!(windows) { "" } else { "\"" };
        let name = format!("［1차］\u{2005}[풀이] $(x) %y% 'a{quote}.{language}");
        files.add(
            &name,
            format!("\u{feff}{}", source.replace('\n', "\r\n")),
            accepted(),
        );
    }
    files.assert(&[LETTERS, "--quick"]);
}

#[test]
fn the_jvm_has_room_for_a_million_nested_calls() {
    let java = "class Deep { static int of(int n) { return n == 0 ? 0 : 1 + of(n - 1); } }";
    let kotlin = "fun deep(n: Int): Int = if (n == 0) 0 else 1 + deep(n - 1)";
    Files::default()
        .add(
            "a.java",
            letters("java", java, "Deep.of(1_000_000);"),
            accepted(),
        )
        .add("a.kt", letters("kt", kotlin, "deep(1_000_000)"), accepted())
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn a_char_is_a_string_of_one_character() {
    let sources = [
        (
            "A.java",
            "class A { char solution(String s, char c) { return s.charAt(s.indexOf(c) + 1); } }",
        ),
        (
            "a.cpp",
            "#include <string>\nchar solution(std::string s, char c) { return s[s.find(c) + 1]; }",
        ),
        (
            "a.rs",
            "fn solution(s: &str, c: char) -> char { s.chars().skip_while(|&x| x != c).nth(1).unwrap() }",
        ),
        (
            "a.kt",
            "fun solution(s: String, c: Char) = s[s.indexOf(c) + 1]",
        ),
        (
            "a.swift",
            "func solution(_ s: String, _ c: Character) -> Character { s[s.index(after: s.firstIndex(of: c)!)] }",
        ),
    ];
    let folder = Desk::new();
    folder.write(
        "README.md",
        table(&[
            "s | c | result",
            r#""abc" | "b" | "c""#,
            r#""\"\\" | "\"" | "\\""#,
        ]),
    );
    let mut files = Files::default();
    for (name, source) in sources {
        files.add(name, source, accepted());
    }
    files.assert(&["--problem-dir", folder.path().to_str().unwrap()]);
}

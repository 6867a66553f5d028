//! Right solutions, in the forms that learners' files take.

use serde_json::json;

use crate::{LANGUAGES, LETTERS, assert_judged, letters};

#[track_caller]
fn assert_accepted(name: &str, source: impl AsRef<[u8]>) {
    let accepted = json!({"verdict": "accepted", "cases": 26_595, "exhaustive": false, "keeps_state": false, "input": null});
    assert_judged(LETTERS, name, source, &accepted);
}

#[test]
fn any_file_name_and_any_encoding() {
    for language in LANGUAGES {
        let comment = if language == "py" {
            "# 풀이"
        } else {
            "// 풀이"
        };
        let source = letters(language, comment, "").replace('\n', "\r\n");
        let name = format!("［1차］\u{2005}[풀이] $(x) 'a\".{language}");
        assert_accepted(&name, format!("\u{feff}{source}"));
        assert_accepted(&name, encoding_rs::EUC_KR.encode(&source).0);
    }
}

#[test]
fn python_that_prints_reads_and_has_a_main() {
    let source = letters(
        "py",
        "import sys",
        "print(s, sys.stdin.read()); open('junk', 'w').close()",
    );
    assert_accepted(
        "json.py",
        source + "print(solution('a'))\nif __name__ == '__main__': sys.exit(1)\nprint(input())",
    );
}

#[test]
fn python_that_reuses_its_list_and_changes_its_arguments() {
    let source = "rows = []
def solution(n, arr1, arr2):
    rows.clear()
    while arr1:
        rows.append(f'{arr1.pop(0) | arr2.pop(0):0{n}b}'.replace('1', '#').replace('0', ' '))
    return rows";
    assert_judged(
        &["secret-map"],
        "a.py",
        source,
        &json!({"verdict": "accepted", "keeps_state": false}),
    );
}

#[test]
fn sloppy_javascript() {
    let top = "const fs = require('fs'), input = fs.readFileSync(0); function solution() {}";
    let source = letters(
        "js",
        top,
        "implicit = s; console.log(s); process.stdout.write(s);",
    );
    assert_accepted(
        "a.js",
        source + "solution('a'); if (require.main === module) process.exit(1) // end",
    );
}

#[test]
fn a_javascript_arrow_that_returns_minus_zero_on_every_game() {
    let source = "const solution = text => {
        const scores = [-0];
        for (const [, points, bonus, option] of text.matchAll(/(\\d+)(.)([*#]?)/g)) {
            if (option === '*') scores[scores.length - 1] *= 2;
            scores.push(points ** ' SDT'.indexOf(bonus) * ({'*': 2, '#': -1}[option] ?? 1));
        }
        console.log(scores);
        return scores.reduce((a, b) => a + b);
    }";
    let fields =
        json!({"verdict": "accepted", "cases": 970_299, "exhaustive": true, "mistake": null});
    assert_judged(&["dart-game"], "a.js", source, &fields);
}

#[test]
fn java_with_a_package_a_field_and_a_class_of_any_name() {
    let source = letters(
        "java",
        "package 코딩.테스트; class Driver {}",
        "if (calls++ > 0) return null; System.out.println(s);",
    );
    let class = "public class 가까운글자 { int calls; public static void main(String[] a) { System.exit(1); }
        private int solution(int a, int b) { return 0; }";
    assert_accepted("a.java", source.replace("class Solution {", class));
}

#[test]
fn java_that_is_static_or_nested() {
    let source = letters("java", "", "new java.util.Scanner(System.in).hasNext();");
    assert_accepted("a.java", source.replace("public int[]", "static int[]"));
    assert_accepted("a.java", format!("public class Main {{ {source} }}"));
}

#[test]
fn cpp_with_a_main_macros_and_common_global_names() {
    let top = "#include <iostream>\nusing namespace std;\nint index, y1, count, ratio;\n#define int long long";
    let source = letters(
        "cpp",
        top,
        "auto [x, y] = pair(index, y1); cin >> count; cout << s << ratio << endl;",
    );
    assert_accepted("a.cpp", source + "signed main() { exit(1); }");
}

#[test]
fn rust_with_a_main_and_inner_attributes() {
    let source = letters(
        "rs",
        "//! Notes.\n#![deny(warnings)]",
        "let unused = println!(\"{s}\");",
    );
    assert_accepted("a.rs", source + "fn main() { panic!() } // end");
}

#[test]
fn slow_calls_do_not_add_up_to_a_time_out() {
    for (language, pause) in [
        ("py", "if len(s) == 7: __import__('time').sleep(0.005)"),
        (
            "js",
            "if (s.length == 7) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);",
        ),
        (
            "java",
            "if (s.length() == 7) java.util.concurrent.locks.LockSupport.parkNanos(5_000_000);",
        ),
        (
            "cpp",
            "timespec pause{0, 5'000'000}; if (s.size() == 7) nanosleep(&pause, nullptr);",
        ),
        (
            "rs",
            "if s.len() == 7 { std::thread::sleep(std::time::Duration::from_millis(5)) }",
        ),
    ] {
        let args = ["nearest-same-letter", "--time-limit", "2"];
        let fields = json!({"verdict": "accepted", "keeps_state": false});
        assert_judged(
            &args,
            &format!("a.{language}"),
            letters(language, "", pause),
            &fields,
        );
    }
}

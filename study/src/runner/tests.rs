//! Types that none of the workspace's problems has, through every driver.

use std::{fs, time::Duration};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::{Request, Signature, Workshop};
use crate::problem::answer;

/// For each language: its tool, its extension, a `solution` that sums a grid
/// and negates the sum on request, and those that return their argument.
const SOLUTIONS: [(&str, &str, &str, [&str; 2]); 5] = [
    (
        "python3",
        "py",
        "def solution(grid, negate): return sum(map(sum, grid)) * (-1 if negate else 1)",
        ["def solution(x): return x"; 2],
    ),
    (
        "node",
        "js",
        "const solution = (grid, negate) => grid.flat().reduce((a, b) => a + b, 0) * (negate ? -1 : 1)",
        ["const solution = x => x"; 2],
    ),
    (
        "javac",
        "java",
        "class S { long solution(long[][] grid, boolean negate) {
            long sum = 0;
            for (long[] row : grid) for (long cell : row) sum += cell;
            return negate ? -sum : sum;
        } }",
        [
            "class S { String[][] solution(String[][] x) { return x; } }",
            "class S { boolean[] solution(boolean[] x) { return x; } }",
        ],
    ),
    (
        "g++",
        "cpp",
        "#include <vector>
        long long solution(const std::vector<std::vector<long long>> &grid, bool negate) {
            long long sum = 0;
            for (auto &row : grid) for (auto cell : row) sum += cell;
            return negate ? -sum : sum;
        }",
        [
            "#include <string>\n#include <vector>\nusing namespace std; auto solution(vector<vector<string>> x) { return x; }",
            "#include <string>\n#include <vector>\nusing namespace std; auto solution(vector<bool> &x) { return x; }",
        ],
    ),
    (
        "rustc",
        "rs",
        "fn solution(grid: &[Vec<i64>], negate: bool) -> i64 {
            grid.iter().flatten().sum::<i64>() * if negate { -1 } else { 1 }
        }",
        [
            "fn solution(x: Vec<Vec<&str>>) -> Vec<Vec<&str>> { x }",
            "fn solution(x: &[bool]) -> Vec<bool> { x.to_vec() }",
        ],
    ),
];

fn assert_answers(workshop: &Workshop, extension: &str, source: &str, calls: &[(Value, Value)]) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine").with_extension(extension);
    fs::write(&file, source).unwrap();
    let signature = Signature {
        function: "solution",
        parameters: &[],
        in_any_order: false,
    };
    let built = workshop.build(&file, &signature).unwrap();
    let program = built.unwrap_or_else(|unbuilt| panic!("{}", unbuilt.message));

    let lines: Vec<_> = calls
        .iter()
        .map(|(arguments, _)| arguments.to_string())
        .collect();
    let request = Request {
        calls: &lines.iter().map(String::as_str).collect::<Vec<_>>(),
        limit: workshop.time_limit,
        exclusive: false,
    };
    let mut answers = Vec::new();
    let run = program.run(&request, &mut |reply| {
        answers.extend(reply.map(|reply| answer::read(reply.text)));
        true
    });
    assert_eq!(run.unwrap().fault, None, "{source}");
    let expected: Vec<_> = calls.iter().map(|(_, expected)| expected.clone()).collect();
    assert_eq!(answers, expected, "{source}");
}

#[test]
fn every_driver_carries_every_type() {
    let workshop = Workshop::new(Duration::from_mins(1), 1);
    let texts = json!([
        ["", "a \"b\" \\ / ],", "\u{0}\u{8}\u{c}\n\r\t\u{1f}\u{7f}"],
        [],
        ["다트 🎯\u{2028}"]
    ]);
    for (tool, extension, sum_grid, echoes) in SOLUTIONS {
        if !test_helpers::installed(tool) {
            continue;
        }
        let most: i64 = if extension == "js" { 1 << 53 } else { i64::MAX };
        let sums = [
            (json!([[[1, 2], [3, -4]], false]), json!(2)),
            (json!([[[most - 2], [], [1, 1]], true]), json!(-most)),
            (json!([[[most]], false]), json!(most)),
            (json!([[], true]), json!(0)),
        ];
        assert_answers(&workshop, extension, sum_grid, &sums);
        for (echo, value) in echoes
            .into_iter()
            .zip([texts.clone(), json!([true, false])])
        {
            assert_answers(&workshop, extension, echo, &[(json!([value]), value)]);
        }
    }
}

//! Types that none of the workspace's problems has, through every driver.

use std::{fs, time::Duration};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::{Request, Runner, Signature};
use crate::values::answer;

/// For each language, a `solution` that takes one value of each kind. It returns
/// the strings if the flag is set, the numbers fit, and the float is 0.1.
const ECHOES: [(&str, &str); 7] = [
    ("py", "def solution(grid, sum_, flags, x, texts): return texts if sum(map(sum, grid)) == sum_ and flags == [True, False] and x == 0.1 else []"),
    ("js", "const solution = (grid, sum, flags, x, texts) => grid.flat().reduce((a, b) => a + b) === sum && flags[0] && !flags[1] && x === 0.1 ? texts : []"),
    ("java", "class S { Object solution(long[][] grid, long sum, boolean[] flags, double x, java.util.List<String[]> texts) {
        for (long[] row : grid) for (long cell : row) sum -= cell;
        return sum == 0 && flags[0] && !flags[1] && x == 0.1 ? texts : null;
    } }"),
    ("cpp", "#include <string>
    #include <vector>
    using namespace std;
    auto solution(const vector<vector<long long>> &grid, long long sum, vector<bool> &flags, double x, vector<vector<string>> texts) {
        for (auto &row : grid) for (auto cell : row) sum -= cell;
        if (sum || !flags[0] || flags[1] || x != 0.1) texts.clear();
        return texts;
    }"),
    ("rs", "fn solution<'a>(grid: &[Vec<i64>], sum: i64, flags: &[bool], x: f64, texts: Vec<Vec<&'a str>>) -> Vec<Vec<&'a str>> {
        assert!(grid.concat().iter().sum::<i64>() == sum && flags == [true, false] && x == 0.1);
        texts
    }"),
    ("kt", "class Solution { fun solution(grid: Array<LongArray>, sum: Long, flags: BooleanArray, x: Double, texts: Array<Array<String>>) =
        texts.takeIf { grid.sumOf { it.sum() } == sum && flags[0] && !flags[1] && x == 0.1 } }"),
    ("swift", "func solution(_ grid: [[Int64]], _ sum: Int, _ flags: [Bool], _ x: Double, _ texts: [[String]]) -> [[String]] {
        grid.joined().reduce(0, +) == sum && flags == [true, false] && x == 0.1 ? texts : []
    }"),
];

/// For each language, a `solution` that returns a third of a float, in an array.
const THIRDS: [&str; 7] = [
    "def solution(x): return [x / 3]",
    "const solution = x => [x / 3]",
    "class S { double[] solution(double x) { return new double[] {x / 3}; } }",
    "#include <vector>\nstd::vector<double> solution(double x) { return {x / 3}; }",
    "fn solution(x: f64) -> Vec<f64> { vec![x / 3.0] }",
    "fun solution(x: Double) = doubleArrayOf(x / 3)",
    "func solution(_ x: Double) -> [Double] { [x / 3] }",
];

fn assert_answers(runner: &Runner, extension: &str, source: &str, calls: &[(Value, Value)]) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine").with_extension(extension);
    fs::write(&file, source).unwrap();
    let build = runner.build(&file, Signature::InOrder(&[])).unwrap();
    let program = build.program.unwrap();

    let lines: Vec<_> = calls
        .iter()
        .map(|(arguments, _)| arguments.to_string())
        .collect();
    let request = Request {
        calls: &lines.iter().map(String::as_str).collect::<Vec<_>>(),
        limit: runner.time_limit,
        exclusive: false,
        afresh: false,
    };
    let mut answers = Vec::new();
    let run = super::run(&program, &request, &mut |reply| {
        answers.extend(reply.map(|reply| answer::read(reply.text)));
        true
    });
    assert_eq!(run.unwrap().fault, None, "{source}");
    let expected: Vec<_> = calls.iter().map(|(_, expected)| expected.clone()).collect();
    assert_eq!(answers, expected, "{source}");
}

/// The scripts in `.ci` choose the tests with `every_language` in their names.
#[test]
fn every_language_carries_every_type() {
    let mut runner = Runner::new(Duration::from_mins(1));
    runner.cache = None;
    let texts = json!([
        ["", "a \"b\" \\ / ],", "\u{0}\u{8}\u{c}\n\r\t\u{1f}\u{7f}"],
        [],
        ["다트 🎯\u{2028}"]
    ]);
    for ((extension, echo), third) in ECHOES.into_iter().zip(THIRDS) {
        if !test_helpers::is_tested(extension) {
            test_helpers::skip(&format!("{extension} for its files in that language"));
            continue;
        }
        let most: i64 = if extension == "js" { 1 << 53 } else { i64::MAX };
        let echoed =
            |grid: Value, sum: i64| (json!([grid, sum, [true, false], 0.1, texts]), texts.clone());
        let calls = [
            echoed(json!([[1, 2], [3, -8]]), -2),
            echoed(json!([[most - 2], [], [1, 1]]), most),
        ];
        assert_answers(&runner, extension, echo, &calls);
        let calls = [1.0, -2.5e-30, 1e300].map(|x| (json!([x]), json!([x / 3.0])));
        assert_answers(&runner, extension, third, &calls);
    }
}

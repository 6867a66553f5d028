//! A right solution in each language, with room for a fault.

pub const LANGUAGES: [&str; 7] = ["py", "js", "java", "cpp", "rs", "kt", "swift"];

/// Solves nearest-same-letter, with `top` as its first line and `body` as its
/// third, inside `solution`.
pub fn letters(language: &str, top: &str, body: &str) -> String {
    let (head, rest) = match language {
        "py" => ("def solution(s):", "return [i - s.rfind(c, 0, i) if c in s[:i] else -1 for i, c in enumerate(s)]"),
        "js" => ("function solution(s) {", "return [...s].map((c, i) => s.indexOf(c) < i ? i - s.lastIndexOf(c, i - 1) : -1) }"),
        "java" => (
            "class Solution { public int[] solution(String s) {",
            "int[] a = new int[s.length()];
            for (int i = 0; i < a.length; i++) { int p = s.lastIndexOf(s.charAt(i), i - 1); a[i] = p < 0 ? -1 : i - p; }
            return a; } }",
        ),
        "cpp" => (
            "std::vector<int> solution(std::string s) {",
            "std::vector<int> a;
            for (int i = 0; i < s.size(); i++) a.push_back(s.find(s[i]) < i ? i - s.rfind(s[i], i - 1) : -1);
            return a; }",
        ),
        "kt" => (
            "class Solution { fun solution(s: String): IntArray {",
            "return IntArray(s.length) { i -> s.lastIndexOf(s[i], i - 1).let { if (it < 0) -1 else i - it } } } }",
        ),
        "swift" => (
            "func solution(_ s: String) -> [Int] {",
            "let b = Array(s.utf8); return b.indices.map { i in b[..<i].lastIndex(of: b[i]).map { i - $0 } ?? -1 } }",
        ),
        _ => (
            "fn solution(s: &str) -> Vec<i32> {",
            "s.char_indices().map(|(i, c)| s[..i].rfind(c).map_or(-1, |p| (i - p) as i32)).collect() }",
        ),
    };
    let includes = if language == "cpp" {
        "#include <string>\n#include <vector>\n#line 1\n"
    } else {
        ""
    };
    format!("{includes}{top}\n{head}\n    {body}\n    {rest}\n")
}

/// The classic whose answer is the nth Fibonacci number, modulo 1,234,567.
pub const FIBONACCI: &str = "12945";

/// Solves [`FIBONACCI`], with `top` as its first line. It needs no header, so it
/// compiles several times as fast as [`letters`].
pub fn fibonacci_in_cpp(top: &str) -> String {
    format!(
        "{top}
        int solution(int n) {{
            int a = 0, b = 1;
            while (n--) {{ int sum = (a + b) % 1234567; a = b; b = sum; }}
            return a;
        }}"
    )
}

/// A statement that runs only on one input.
pub fn on(language: &str, input: &str, statement: &str) -> String {
    match language {
        "py" => format!("if s == '{input}':\n        {statement}\n    "),
        "java" => format!("if (s.equals(\"{input}\")) {{\n{statement} }}\n"),
        _ => format!("if (s == \"{input}\") {{\n{statement} }}\n"),
    }
}

/// A README as the browser extension saves it, with a statement of our own.
pub fn readme(number: u32, rows: &[&[&str]]) -> String {
    let row = |cells: &&[&str]| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"));
    format!(
        "# [level 1] 연습 - {number} \n\n\
         [문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/{number}) \n\n\
         ### 문제 설명\n\n<p>지어낸 문제입니다.</p>\n\n<h5>입출력 예</h5>\n<table>\n{}</table>\n",
        rows.iter().map(row).collect::<String>()
    )
}

/// A README as people type it. Each row is its cells with bars between them.
pub fn table(rows: &[&str]) -> String {
    let rule = "---|".repeat(rows[0].split('|').count());
    format!(
        "# P\n\n## Examples\n\n| {} |\n|{rule}\n| {} |\n",
        rows[0],
        rows[1..].join(" |\n| ")
    )
}

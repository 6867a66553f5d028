//! Which language is pasted code in? It has no extension, but the site's template is
//! still in it, and each language's template declares `solution` in its own words.
//!
//! The site has more languages than the judge. Those are known here too, since C# that
//! was taken for Java would get a compile error that is no fault of the learner's.

use super::{cpp::CPP, javascript::JAVASCRIPT, jvm, python::PYTHON, rust::RUST, swift::SWIFT};
use crate::runner::{
    language::Language,
    only_code::{self, Piece},
};

#[derive(Debug, PartialEq)]
pub enum TemplateError {
    /// It is no language's template, or that of more than one.
    Unknown,
    Unsupported(&'static str),
}

pub fn language_of_code(source: &str) -> Result<&'static Language, TemplateError> {
    // People keep an earlier try in another language as a comment.
    let code = without_comments(source);
    let candidates = [
        python_or_like(&PYTHON.code_in(&code)),
        with_braces(&code),
        javascript(&JAVASCRIPT.code_in(&code)),
    ];
    let mut candidates = candidates.into_iter().flatten();
    match (candidates.next(), candidates.next()) {
        (Some(only), None) => only,
        _ => Err(TemplateError::Unknown),
    }
}

/// The source without C's comments, and without the lines that are comments in Python.
/// Each run of spaces becomes one, so that `def  solution` is found too.
fn without_comments(source: &str) -> String {
    let is_a_comment = |line: &str| {
        let names_a_header = line.starts_with("#include") && line.contains(['<', '"']);
        line.starts_with('#') && !names_a_header
    };
    let lines = source
        .split(['\r', '\n'])
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    let lines: Vec<_> = lines.filter(|line| !is_a_comment(line)).collect();
    let text = lines.join("\n") + "\n";
    let pieces = only_code::pieces(&text, CPP.comments, CPP.quotes);
    let kept = |piece| match piece {
        Piece::Code(text) | Piece::String(text) => text,
        Piece::Comment(_) => "\n",
    };
    pieces.into_iter().map(kept).collect()
}

/// `None` if the code is in none of the languages that the function looks for.
type Candidate = Option<Result<&'static Language, TemplateError>>;

fn python_or_like(code: &str) -> Candidate {
    let starts = ["def solution", "solution = lambda", "solution=lambda"];
    if !starts.iter().any(|start| has_line(code, start)) {
        None
    } else if has_line(code, "object Solution") {
        Some(Err(TemplateError::Unsupported("Scala")))
    } else if code.lines().any(|line| line.trim_end() == "end") {
        Some(Err(TemplateError::Unsupported("Ruby")))
    } else {
        Some(Ok(&PYTHON))
    }
}

fn javascript(code: &str) -> Candidate {
    let has_function = code.contains("function solution");
    // Kotlin and Swift can have a `var solution` too, but beside a function of that name.
    let has_variable = ["const", "let", "var"]
        .iter()
        .any(|keyword| has_line(code, &format!("{keyword} solution")));
    (has_function || (has_variable && with_braces(code).is_none())).then_some(Ok(&JAVASCRIPT))
}

/// The typed languages, which all have C's comments.
fn with_braces(source: &str) -> Candidate {
    let code = CPP.code_in(source);
    let has = |words: &str| code.contains(words);
    let unsupported = |name| Some(Err(TemplateError::Unsupported(name)));

    if has("fun solution") {
        Some(Ok(&jvm::KOTLIN))
    } else if has("fn solution") {
        Some(Ok(&RUST))
    } else if has("func solution(_") || has_line(&code, "import Foundation") {
        Some(Ok(&SWIFT))
    } else if has("func solution") {
        // Swift puts an arrow before the type that is returned, and Go does not.
        if has("->") {
            Some(Ok(&SWIFT))
        } else {
            unsupported("Go")
        }
    } else if has_line(&code, "#include") || has_line(&code, "using namespace std") {
        // C's headers all end in `.h`.
        let is_cpp_header = |line: &str| line.contains("#include") && !line.contains(".h>");
        let is_cpp = has("namespace") || has("std::") || code.lines().any(is_cpp_header);
        if is_cpp {
            Some(Ok(&CPP))
        } else {
            unsupported("C")
        }
    } else if has_line(&code, "using System")
        || ["solution(string ", "solution(string[", "string solution("]
            .into_iter()
            .any(has)
    {
        unsupported("C#")
    } else if ["class Solution", "public class ", "import java."]
        .into_iter()
        .any(has)
        && has_typed_solution(&code)
    {
        Some(Ok(&jvm::JAVA))
    } else {
        None
    }
}

/// Whether `solution` follows a type, as in `int[] solution(`. Python and JavaScript can
/// have a `class Solution` too.
fn has_typed_solution(code: &str) -> bool {
    !code.contains("def solution")
        && !code.contains("function solution")
        && jvm::JAVA.defines(code, "solution")
}

fn has_line(code: &str, start: &str) -> bool {
    code.lines()
        .any(|line| line.trim_start().starts_with(start))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::{TemplateError, language_of_code};
    use crate::{catalog, runner::languages};

    fn name(source: &str) -> Result<&'static str, TemplateError> {
        language_of_code(source).map(|language| language.name)
    }

    #[test]
    fn every_exam_solution_is_told_by_its_code() {
        for problem in catalog::all_for_judging() {
            for (extension, source) in &problem.lesson.unwrap().exams {
                let language = languages::of(format!("exam.{extension}").as_ref()).unwrap();
                assert_eq!(name(source), Ok(language.name), "{source}");
            }
        }
    }

    #[test]
    fn comments_and_mistakes_do_not_change_the_language() {
        for (source, language) in [
            (
                "# function solution(n) {\ndef solution(n)\n  return n // 2",
                "Python",
            ),
            ("class Solution: pass\ndef solution(n): return n", "Python"),
            ("// def solution(n):\nconst solution = n => n", "JavaScript"),
            (
                "class Solution\n{\n public int solution(int n) { return n }",
                "Java",
            ),
            (
                "#include <stdio.h>\n#include <vector>\nint solution(int n) {}",
                "C++",
            ),
            ("#include <bits/stdc++.h>\nusing namespace std;", "C++"),
            (
                "class Solution { fun solution(n: Int): Int {\n var solution = 0",
                "Kotlin",
            ),
            ("func solution(n: Int) -> Int { n }", "Swift"),
            ("def solution(strings, n): return strings", "Python"),
            ("function solution(strings) { return 1 }", "JavaScript"),
            ("solution = lambda n: n", "Python"),
            (
                "#include 하는 학생\r# fn solution\rdef  solution(n): 1",
                "Python",
            ),
            (
                "/*\ndef solution(n): 1\n*/ const a = 1; function solution(n) {}",
                "JavaScript",
            ),
            ("public class Kim { static int solution(int n) {} }", "Java"),
            ("fn solution(n: i32) -> i32 {\n let solution = n;", "Rust"),
        ] {
            assert_eq!(name(source), Ok(language), "{source}");
        }
    }

    #[test]
    fn the_sites_other_languages_are_not_taken_for_ours() {
        for (source, language) in [
            (
                "#include <stdio.h>\n#include <stdbool.h>\nint solution(int n) {}",
                "C",
            ),
            (
                "using System;\npublic class Solution { public int solution(int n) {} }",
                "C#",
            ),
            (
                "public class Solution { public bool solution(string s) {} }",
                "C#",
            ),
            ("func solution(n int) int { return n }", "Go"),
            ("def solution(n)\n    n\nend\n", "Ruby"),
            (
                "object Solution {\n def solution(n: Int): Int = n\n}",
                "Scala",
            ),
        ] {
            assert_eq!(name(source), Err(TemplateError::Unsupported(language)));
        }
    }

    #[test]
    fn a_fragment_or_two_languages_at_once_are_not_guessed_at() {
        for source in [
            "return n + 1",
            "int solution(int n) { return n; }",
            "def solution(n): return n\nfunction solution(n) { return n }",
        ] {
            assert_eq!(name(source), Err(TemplateError::Unknown), "{source}");
        }
    }
}

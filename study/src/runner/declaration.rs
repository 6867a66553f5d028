//! Whether code defines a function, and with which parameters.
//!
//! The first decides whether a file that was found is run at all. The second matters
//! since a statement's table does not always list the parameters in the order in which
//! the site passes them, and only the names in a solution show it.
//!
//! This is no parser: it looks at what stands around the function's name. If it finds no
//! parameters, the arguments are passed in the table's order.

use std::ops::RangeInclusive;

/// After one of these words, a function's name is a call and no declaration.
const BEFORE_A_CALL: &[&str] = &[
    "and", "assert", "await", "elif", "else", "if", "in", "not", "of", "or", "return", "while",
    "yield",
];

/// The parameters of each declaration of `function`, as they are written, such
/// as `int[] works`. The last declaration comes first.
pub fn parameter_lists(code: &str, function: &str) -> Vec<Vec<String>> {
    code.rmatch_indices(function)
        .filter_map(|(at, _)| parameters(&code[..at], &code[at + function.len()..]))
        .collect()
}

/// Whether `function` is declared, or has something assigned to it that may be a
/// function. Its parameters need not be readable, nor the code valid.
pub fn is_defined(code: &str, function: &str) -> bool {
    code.match_indices(function).any(|(at, _)| {
        let (before, after) = (&code[..at], &code[at + function.len()..]);
        if before.ends_with(is_word) || after.starts_with(is_word) {
            return false;
        }
        let after = after.trim_start();
        if let Some(value) = assigned_value(after) {
            let line = before.rsplit('\n').next().unwrap_or_default();
            return may_be_a_function(value, !line.starts_with([' ', '\t']));
        }
        // In C++, a type may end in `*` or `&`. It may also stand on the line above, but
        // only a body tells that from a call at the start of a line.
        let lead = before.trim_end();
        let follows_type = lead.ends_with(|last| is_word(last) || "]>*&".contains(last));
        let has_body =
            bracketed_items(after).is_some_and(|(_, rest)| rest.trim_start().starts_with('{'));
        let starts_line = before[lead.len()..].contains('\n');
        follows_type
            && !is_before_a_call(lead)
            && after.starts_with(['(', '<'])
            && (has_body || !starts_line)
    })
}

/// What follows the `=` in `= value`, or in Python's `: Callable = value`.
fn assigned_value(after_name: &str) -> Option<&str> {
    let (between, value) = after_name.split_once('=')?;
    let is_annotation = between.starts_with(':') && !between.contains('\n');
    (between.is_empty() || is_annotation).then_some(value.trim_start())
}

/// Such as `lambda n: n`, `(n) => n` or a name alone, but not the result of `solve(3)`.
fn may_be_a_function(value: &str, is_top_level: bool) -> bool {
    let (name, rest) = value.split_at(
        value
            .find(|c| !is_word(c) && c != '.')
            .unwrap_or(value.len()),
    );
    // Further in, `solution = best` is far likelier to be a variable that holds an answer.
    let is_a_name_alone = is_top_level
        && name.starts_with(char::is_alphabetic)
        && !["False", "None", "True", "false", "null", "true"].contains(&name)
        && rest
            .trim_start_matches([' ', '\r'])
            .starts_with(['\n', ';']);
    is_a_name_alone
        || ["async", "function", "lambda", "partial"].contains(&name)
        || parameters_of_value(value).is_some()
}

/// For each declared parameter, the index of its name in `names`. `None` unless
/// a list has exactly those names, in another order.
pub fn order(lists: &[Vec<String>], names: &[String]) -> Option<Vec<usize>> {
    let list = lists.iter().find(|list| list.len() == names.len())?;
    let index = |parameter: &String| names.iter().position(|name| is_called(parameter, name));
    let order: Vec<_> = list.iter().map(index).collect::<Option<_>>()?;
    let is_permutation = (0..names.len()).all(|index| order.contains(&index));
    (is_permutation && !order.is_sorted()).then_some(order)
}

fn is_called(parameter: &str, name: &str) -> bool {
    parameter.split(|c| !is_word(c)).any(|word| word == name)
}

/// How many arguments the function can take. `None` if there is no list, or one
/// takes any number, with `*` or `...`.
pub fn arity(lists: &[Vec<String>]) -> Option<RangeInclusive<usize>> {
    let is_open_ended = |parameter: &String| parameter.trim_start().starts_with(['*', '.']);
    if lists.iter().flatten().any(is_open_ended) {
        return None;
    }
    let has_no_default = |parameter: &&String| !parameter.contains('=');
    let required = |list: &Vec<String>| list.iter().filter(has_no_default).count();
    Some(lists.iter().map(required).min()?..=lists.iter().map(Vec::len).max()?)
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The parameters, if the name between `before` and `after` is being declared:
/// it follows a keyword or a type on its line, or a function is assigned to it.
fn parameters(before: &str, after: &str) -> Option<Vec<String>> {
    let lead = before.trim_end_matches([' ', '\t']);
    let follows_type = lead.len() < before.len()
        && lead.ends_with(|last| is_word(last) || matches!(last, ']' | '>'));
    match after.trim_start().strip_prefix('=') {
        Some(value) if !before.ends_with(is_word) => parameters_of_value(value.trim_start()),
        None if follows_type && !is_before_a_call(lead) => {
            bracketed_items(after).map(|(items, _)| items)
        }
        _ => None,
    }
}

fn is_before_a_call(lead: &str) -> bool {
    let last_word = lead.rsplit(|c| !is_word(c)).next().unwrap_or_default();
    BEFORE_A_CALL.contains(&last_word) || lead.ends_with("=>") || lead.ends_with("->")
}

/// The parameters, if `value` starts as `function (a, b)`, `(a, b) =>` or `a =>` does.
fn parameters_of_value(value: &str) -> Option<Vec<String>> {
    if let Some(list) = value.strip_prefix("function") {
        return bracketed_items(list).map(|(items, _)| items);
    }
    let (word, after_word) = value.split_at(value.find(|c| !is_word(c))?);
    let (items, rest) = bracketed_items(value).unwrap_or((vec![word.into()], after_word));
    rest.trim_start().starts_with("=>").then_some(items)
}

/// The items of a text that starts with a round bracket, and what follows them. A comma
/// inside other brackets, as in `Map<A, B> counts` or `[x, y]`, divides nothing.
fn bracketed_items(text: &str) -> Option<(Vec<String>, &str)> {
    let list = text.trim_start().strip_prefix('(')?;
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, character) in list.char_indices() {
        match character {
            ',' | ')' if depth == 0 => {
                let item = &list[start..at];
                if !item.trim().is_empty() {
                    items.push(item.to_owned());
                }
                if character == ')' {
                    return Some((items, &list[at + 1..]));
                }
                start = at + 1;
            }
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{arity, order, parameter_lists};
    use crate::runner::languages;

    #[test]
    fn a_function_is_defined_by_code_and_not_by_the_word() {
        for (file, source, is_defined) in [
            ("a.py", "def solution(a", true),
            ("a.py", "x = '#'; solution = lambda n: n", true),
            ("a.py", "def first(n): pass\nsolution = first", true),
            ("a.js", "const a = /\"/\nconst solution = n => n", true),
            ("a.js", "exports.solution = function (n) {}", true),
            ("a.cpp", "vector<int>\nsolution (int n) {}", true),
            (
                "a.java",
                "char q = '\"'; int[]solution(int n) { \"\"; }",
                true,
            ),
            ("a.java", "String s = \"/*\"; int solution(int n) {}", true),
            ("a.rs", "fn solution<'a>(s: &'a str) {}", true),
            ("a.js", "const solution = function count(n) {}", true),
            ("a.js", "const solution = Number;", true),
            (
                "a.js",
                "s.replace(/[/*]/g, '')\nfunction solution(n) {}",
                true,
            ),
            ("a.py", "solution: Callable = lambda n: n", true),
            ("a.py", "def solve(n): pass\nsolution = solve(3)", false),
            (
                "a.py",
                "class Solution(object): pass\nsolution = Solution()",
                false,
            ),
            ("a.py", "solution = None", false),
            ("a.js", "print(`\nfunction solution(n) {}\n`)", false),
            ("a.py", "# a temporary solution (for now)", false),
            ("a.py", "'''\ndef solution(n): pass\n'''", false),
            ("a.py", "print('it\\'s no solution (yet)')", false),
            ("a.py", "solution = 42\nprint(solution == 1)", false),
            (
                "a.py",
                "def my_solution(n): pass\ndef solution2(n): pass",
                false,
            ),
            (
                "a.py",
                "from other import solution\nprint(solution(1))",
                false,
            ),
            ("a.py", "import other\nsolution(1)", false),
            ("a.js", "/* function solution(n) {} */", false),
        ] {
            let language = languages::of(file.as_ref()).unwrap();
            assert_eq!(language.defines(source, "solution"), is_defined, "{source}");
        }
    }

    #[test]
    fn only_declarations_tell_how_many_arguments_are_taken() {
        for (source, expected) in [
            ("def solution(a): pass\nassert solution(3, 5)", Some(1..=1)),
            ("def solution(a): pass\nif solution(): pass", Some(1..=1)),
            (
                "def solution(a: Dict[str, int], b=(1, 2)): pass",
                Some(1..=2),
            ),
            ("function solution([x, y], memo = {}) {}", Some(1..=2)),
            (
                "int solution(Map<A, B> a) {} int solution(A a, B b)",
                Some(1..=2),
            ),
            ("const solution = (...all) => 0", None),
            ("const solution = s => s.length", Some(1..=1)),
            ("solution = function (a, b) {}", Some(2..=2)),
        ] {
            let lists = parameter_lists(source, "solution");
            assert_eq!(arity(&lists), expected, "{source}");
        }
    }

    #[test]
    fn only_the_declared_names_in_another_order_count() {
        for (source, swapped) in [
            ("def solution(n, works):\n  return solution(works, n)", true),
            (
                "def solution(works, n): pass\nprint(solution(n, works))",
                false,
            ),
            (
                "def solution(n, works): pass\n'''\ndef solution(works, n):\n'''",
                true,
            ),
            ("def solution(n, jobs): pass", false),
            ("def solution(works, n): solution = (n, works)", false),
            (
                "function solution(works, n) {} old_solution = (n, works) => 0",
                false,
            ),
            (
                "const solution = (n, works) => 0 // function solution(works, n)",
                true,
            ),
            (
                "public long solution(int n, int[] works) {} /* int solution(works, n) */",
                true,
            ),
            (
                "vector<int> solution(int n, const vector<int> &works) {}",
                true,
            ),
            ("func solution(_ n: Int, _ works: [Int]) -> Int64 {}", true),
            ("fun solution(works: IntArray, n: Int): Long", false),
        ] {
            let file = if source.starts_with("def") {
                "a.py"
            } else {
                "a.java"
            };
            let code = languages::of(file.as_ref()).unwrap().code_in(source);
            let lists = parameter_lists(&code, "solution");
            let found = order(&lists, &["works".into(), "n".into()]);
            assert_eq!(found, swapped.then(|| vec![1, 0]), "{source}");
        }
    }
}

//! The order of a function's parameters, read from its source.

/// For each parameter of the last `function` declared, the index of its name in
/// `names`. `None` unless it has exactly those names, in another order.
pub fn order(source: &str, is_python: bool, function: &str, names: &[&str]) -> Option<Vec<usize>> {
    let code = without_comments(source, is_python);
    let mut lists = code
        .rmatch_indices(function)
        .filter_map(|(at, _)| parameters(&code[..at], &code[at + function.len()..]));
    let list = lists.find(|list| list.len() == names.len())?;
    let index = |parameter: &&str| {
        names
            .iter()
            .position(|name| parameter.split(|c| !is_word(c)).any(|word| word == *name))
    };
    let order: Vec<_> = list.iter().map(index).collect::<Option<_>>()?;
    let is_permutation = (0..names.len()).all(|index| order.contains(&index));
    (is_permutation && !order.is_sorted()).then_some(order)
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The parameters, if the name between `before` and `after` is being declared:
/// it follows a keyword or a type on its line, or a function is assigned to it.
fn parameters<'a>(before: &str, after: &'a str) -> Option<Vec<&'a str>> {
    let lead = before.trim_end_matches([' ', '\t']);
    let follows_type = lead.len() < before.len()
        && lead.ends_with(|last| is_word(last) || matches!(last, ']' | '>'));
    let is_call = ["return", "=>", "->", "else"]
        .iter()
        .any(|word| lead.ends_with(word));
    let list = match after.trim_start().strip_prefix('=') {
        Some(value) => value.trim_start().trim_start_matches("function"),
        None if follows_type && !is_call => after,
        None => return None,
    };
    let (list, _) = list.trim_start().strip_prefix('(')?.split_once(')')?;
    Some(
        list.split(',')
            .filter(|parameter| !parameter.trim().is_empty())
            .collect(),
    )
}

/// Learners keep earlier tries in comments and docstrings.
fn without_comments(source: &str, is_python: bool) -> String {
    let marks: &[_] = if is_python {
        &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")]
    } else {
        &[("//", "\n"), ("/*", "*/")]
    };
    let (mut code, mut rest) = (String::new(), source);
    while let Some(character) = rest.chars().next() {
        let comment = marks
            .iter()
            .find_map(|(start, end)| Some((rest.strip_prefix(start)?, end)));
        rest = match comment {
            Some((inside, end)) => inside.split_once(end).unwrap_or_default().1,
            None => &rest[character.len_utf8()..],
        };
        code.push(if comment.is_some() { '\n' } else { character });
    }
    code
}

#[cfg(test)]
mod tests {
    use super::order;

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
            let found = order(
                source,
                source.starts_with("def"),
                "solution",
                &["works", "n"],
            );
            assert_eq!(found, swapped.then(|| vec![1, 0]), "{source}");
        }
    }
}

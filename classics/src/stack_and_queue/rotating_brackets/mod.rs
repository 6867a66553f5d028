//! # Rotating brackets
//!
//! `s` is made of `()[]{}`. Rotating it by x moves its first x characters to the end.
//! Return for how many x, from 0 to one less than its length, all brackets are then
//! rightly paired and nested.

pub mod cases;

/// For each rotation, erase empty pairs until none is left.
///
/// O(n³) time, O(n) space.
fn erase_pairs(s: &str) -> usize {
    let vanishes = |mut text: String| loop {
        let shorter = text.replace("()", "").replace("[]", "").replace("{}", "");
        if shorter == text {
            return text.is_empty();
        }
        text = shorter;
    };
    (0..s.len())
        .filter(|&x| vanishes([&s[x..], &s[..x]].concat()))
        .count()
}

/// For each rotation, keep the closing brackets that are due on a stack.
///
/// Three counters would not do. They cannot tell that `([)]` crosses, because only
/// the bracket that was opened last may be closed.
///
/// O(n²) time, O(n) space.
fn stack(s: &str) -> usize {
    (0..s.len())
        .filter(|&x| is_balanced(s[x..].chars().chain(s[..x].chars())))
        .count()
}

fn is_balanced(brackets: impl Iterator<Item = char>) -> bool {
    let mut due = Vec::new();
    for bracket in brackets {
        match bracket {
            '(' => due.push(')'),
            '[' => due.push(']'),
            '{' => due.push('}'),
            closing => {
                if due.pop() != Some(closing) {
                    return false;
                }
            }
        }
    }
    due.is_empty()
}

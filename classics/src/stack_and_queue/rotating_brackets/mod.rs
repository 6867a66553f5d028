//! # Rotating brackets
//!
//! `s` is made of `()[]{}`. Rotating it by x moves its first x characters to the end.
//! Return for how many x, from 0 to one less than its length, all brackets are then
//! rightly paired and nested.
//!
//! ## Hints
//!
//! 1. `s` has at most 1,000 brackets, so there is time to read every rotation once. In
//!    `([)]`, each kind has its partner, and yet it is wrong. Which open bracket may a
//!    closing one close?
//!
//! 2. Only the bracket that was opened last may be closed. Check each rotation with a stack
//!    of the open brackets, whose top must match each closing one.
//!
//! ## Which to use
//!
//! Write `stack`. `erase-pairs` is shorter, but reads a rotation again for each level of
//! nesting, so it is for short strings.

pub mod cases;

/// For each rotation, erase `()`, `[]` and `{}` until none is left.
///
/// Once the innermost pair is gone, the pair around it stands side by side. So a balanced
/// string vanishes, and no other does.
///
/// O(n³) time, O(n) space, where n is the length of `s`.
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
/// O(n²) time, O(n) space, where n is the length of `s`.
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

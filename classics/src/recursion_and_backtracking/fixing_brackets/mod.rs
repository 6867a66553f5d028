//! # Fixing brackets
//!
//! `p` has as many `(` as `)`, but they may not pair up. Return what this procedure makes
//! of it. The empty string stays empty. Any other is cut into u, its shortest non-empty
//! start with as many `(` as `)`, and the rest, v. If the brackets of u pair up, the result
//! is u and then the result for v. If not, it is `(`, the result for v, `)`, and then u
//! without its two ends and with each bracket turned into the other kind.
//!
//! ## Hints
//!
//! 1. With 1,000 brackets, speed is no concern: the work is to follow the steps exactly.
//!    Reading from the left, how can you tell where u ends?
//!
//! 2. Count +1 for `(` and -1 for `)`, and u ends where the count first returns to 0. It
//!    pairs up just if it starts with `(`. Write the steps as a function that calls itself on v.
//!
//! ## Which to use
//!
//! Write `follow-the-steps`, which can be checked against the task line by line.
//! `stack-of-endings` shows what its calls keep, and would do for a string too long to recurse on.

pub mod cases;

/// Read `p` once, and put aside what has to come after the result for v.
///
/// A piece that pairs up is written at once. One that does not writes `(` now, and leaves
/// an ending for later: `)` and its inside, turned. Later pieces lie within earlier ones,
/// so the endings are written last to first.
///
/// O(n) time, O(n) space, where n is the length of `p`.
fn stack_of_endings(p: &str) -> String {
    let mut fixed = String::new();
    let mut endings = Vec::new();
    let mut ending = String::new();
    let mut depth = 0;
    for bracket in p.chars() {
        let before = depth;
        depth += if bracket == '(' { 1 } else { -1 };
        match (before, depth) {
            (0.., 0..) => fixed.push(bracket),
            // The first bracket of a piece that does not pair up, and then its last.
            (0, _) => {
                fixed.push('(');
                ending.push(')');
            }
            (_, 0) => endings.push(std::mem::take(&mut ending)),
            _ => ending.push(if depth < before { '(' } else { ')' }),
        }
    }
    fixed.extend(endings.into_iter().rev());
    fixed
}

/// Cut off u where the brackets first balance, and recurse on v.
///
/// Inside u the balance is never 0, so it keeps the sign that the first bracket gave it.
/// That bracket alone therefore tells whether u pairs up.
///
/// O(n²) time, O(n) space, where n is the length of `p`. Each call copies the result for v.
fn follow_the_steps(p: &str) -> String {
    let mut balance = 0;
    let last_of_u = p.chars().position(|bracket| {
        balance += if bracket == '(' { 1 } else { -1 };
        balance == 0
    });
    // Only the empty string has no such place.
    let Some(last_of_u) = last_of_u else {
        return String::new();
    };
    let (u, v) = p.split_at(last_of_u + 1);
    if u.starts_with('(') {
        return format!("{u}{}", follow_the_steps(v));
    }
    let turned: String = u[1..last_of_u]
        .chars()
        .map(|bracket| if bracket == '(' { ')' } else { '(' })
        .collect();
    format!("({}){turned}", follow_the_steps(v))
}

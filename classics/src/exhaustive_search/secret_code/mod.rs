//! # Secret code
//!
//! A secret code is a set of five different numbers from 1 to `n`. Each guess `q[i]` is
//! such a set too, and exactly `ans[i]` of its numbers are in the code. Return how many
//! codes agree with all the guesses.
//!
//! ## Hints
//!
//! 1. `n` is at most 30, and there are at most ten guesses. Which is easier: to deduce the
//!    code from the replies, or to tell whether a given code would have drawn them?
//!
//! 2. The second, and there are only C(30, 5) = 142,506 codes. Make every combination, and
//!    count what it shares with each guess.
//!
//! ## Which to use
//!
//! Write `every-code`. `backtracking` drops a code before it is complete, which would
//! matter if codes were longer.

pub mod cases;

/// Add numbers to the code one by one, and give up once a guess has too many hits.
///
/// O(n⁵ m) time, O(m) space, where m is the number of guesses.
fn backtracking(n: usize, q: &[[usize; 5]], ans: &[usize]) -> usize {
    completions(n, 5, q, ans)
}

/// The ways to choose `left` more numbers up to `highest`, with the hits still `owed`.
fn completions(highest: usize, left: usize, q: &[[usize; 5]], owed: &[usize]) -> usize {
    if owed.iter().any(|&hits| hits > left) {
        return 0;
    }
    if left == 0 {
        return 1;
    }
    let ways_with = |number: usize| {
        let owed: Option<Vec<usize>> = (q.iter().zip(owed))
            .map(|(guess, hits)| hits.checked_sub(guess.contains(&number).into()))
            .collect();
        owed.map_or(0, |owed| completions(number - 1, left - 1, q, &owed))
    };
    (left..=highest).map(ways_with).sum()
}

/// Make every code, and count those that share the right amount with each guess.
///
/// As bit masks, what two sets share is their `&`. Choosing the numbers in falling order
/// makes each code once.
///
/// O(n⁵ m) time, O(m) space, where m is the number of guesses.
fn every_code(n: usize, q: &[[usize; 5]], ans: &[usize]) -> usize {
    let mask_of = |guess: &[usize; 5]| guess.iter().map(|number| 1 << number).sum();
    let guesses: Vec<u32> = q.iter().map(mask_of).collect();
    let agrees = |code: u32| {
        let hits = guesses
            .iter()
            .map(|guess| (guess & code).count_ones() as usize);
        hits.eq(ans.iter().copied())
    };
    count_codes(0, n, &agrees)
}

fn count_codes(code: u32, highest: usize, agrees: &impl Fn(u32) -> bool) -> usize {
    if code.count_ones() == 5 {
        return agrees(code).into();
    }
    (1..=highest)
        .map(|number| count_codes(code | 1 << number, number - 1, agrees))
        .sum()
}

//! # The longest palindrome
//!
//! A palindrome reads the same backwards. Return the length of the longest one that
//! is a run of consecutive letters in `s`.
//!
//! ## Hints
//!
//! 1. With 2,500 letters there are about three million substrings, too many to read each in full.
//!    What is left of a palindrome when you take off its first and last letters?
//!
//! 2. A shorter palindrome with the same middle. So start from each middle, which is a letter or
//!    the gap between two, and grow outwards while the two ends match.
//!
//! ## Which to use
//!
//! Write `grow-from-the-middle`, which needs no table and stops early on most strings.
//! `table-of-palindromes` is for when you must ask about many substrings afterwards.
//! `every-substring` is only a check.

pub mod cases;

/// Compare substrings with their reverses, from the longest down, until one matches.
///
/// O(n³) time, O(1) space, where n is the length of `s`.
fn every_substring(s: &str) -> usize {
    let has_palindrome = |&length: &usize| {
        let mut parts = s.as_bytes().windows(length);
        parts.any(|part| part.iter().eq(part.iter().rev()))
    };
    (1..=s.len()).rev().find(has_palindrome).unwrap_or(0)
}

/// Fill in a table of which substrings are palindromes, from the shortest up.
///
/// A substring is one if its ends match and what lies between them is one.
///
/// O(n²) time, O(n²) space, where n is the length of `s`.
fn table_of_palindromes(s: &str) -> usize {
    let letters = s.as_bytes();
    // By length and then by start. Those of no letters or one are all palindromes.
    let mut is_palindrome = vec![vec![true; letters.len()]; letters.len() + 1];
    let mut longest = 1;
    for length in 2..=letters.len() {
        for start in 0..=letters.len() - length {
            let ends_match = letters[start] == letters[start + length - 1];
            is_palindrome[length][start] = ends_match && is_palindrome[length - 2][start + 1];
            if is_palindrome[length][start] {
                longest = length;
            }
        }
    }
    longest
}

/// Grow outwards from each letter and each gap, while the two ends match.
///
/// Once the ends differ, nothing longer with that middle is a palindrome.
///
/// O(n²) time, O(1) space, where n is the length of `s`.
fn grow_from_the_middle(s: &str) -> usize {
    let letters = s.as_bytes();
    let mut longest = 0;
    for middle in 0..letters.len() {
        // `letters[start..end]` begins as one letter for odd lengths, and as none for even ones.
        for (mut start, mut end) in [(middle, middle + 1), (middle, middle)] {
            while start > 0 && end < letters.len() && letters[start - 1] == letters[end] {
                start -= 1;
                end += 1;
            }
            longest = longest.max(end - start);
        }
    }
    longest
}

//! # Spoiler words
//!
//! `message` is words with spaces between them. Each `[start, end]` of `spoiler_ranges`
//! hides the characters from `start` to `end`, both included and counted from 0. A word
//! with at least one hidden character is a spoiler. The ranges are opened from left to right.
//! A spoiler that comes fully into view is important, unless the same word stands anywhere
//! in the message with nothing hidden, or has already been revealed as a spoiler. Return
//! the number of important words.
//!
//! ## Hints
//!
//! 1. With 20,000 characters, you can go over the message a few times. If a word is hidden
//!    in three places, does the order of opening them change how often it is counted?
//!
//! 2. It does not: the word counts once, or never if it also stands in the open. Mark the
//!    hidden characters, and put each word into one of two sets, spoilers or plain words.
//!
//! ## Which to use
//!
//! Write `two-sets`. `click-by-click` follows the story, and shows that the order can
//! indeed be ignored.

pub mod cases;

use std::collections::HashSet;

/// Open the ranges one at a time, and judge each word as it comes fully into view.
///
/// O(n(n + r)) time, O(n) space, where n is the length of the message and r the number
/// of ranges.
fn click_by_click(message: &str, spoiler_ranges: &[[usize; 2]]) -> usize {
    let mut screen = message.to_owned();
    for &[start, end] in spoiler_ranges {
        // Spaces stay, so that the words on the screen line up with the real ones.
        let stars = message[start..=end].replace(|letter| letter != ' ', "*");
        screen.replace_range(start..=end, &stars);
    }
    let mut important = 0;
    for &[start, end] in spoiler_ranges {
        let before = screen.clone();
        screen.replace_range(start..=end, &message[start..=end]);
        let mut read: Vec<&str> = before.split(' ').collect();
        for (old, new) in before.split(' ').zip(screen.split(' ')) {
            if old != new && !new.contains('*') && !read.contains(&new) {
                important += 1;
                read.push(new);
            }
        }
    }
    important
}

/// Count the different spoilers that are not also plain words.
///
/// Every spoiler is revealed in the end, and only the first of equal ones can count.
/// Which of them is first makes no difference to the total.
///
/// O(n) time, O(n) space, where n is the length of the message.
fn two_sets(message: &str, spoiler_ranges: &[[usize; 2]]) -> usize {
    let mut is_hidden = vec![false; message.len()];
    for &[start, end] in spoiler_ranges {
        is_hidden[start..=end].fill(true);
    }
    let (mut spoilers, mut plain) = (HashSet::new(), HashSet::new());
    let mut start = 0;
    // A space at either end leaves an empty piece, which is never hidden and so harmless.
    for word in message.split(' ') {
        if is_hidden[start..start + word.len()].contains(&true) {
            spoilers.insert(word);
        } else {
            plain.insert(word);
        }
        start += word.len() + 1;
    }
    spoilers.difference(&plain).count()
}

//! # Box cycles
//!
//! Boxes are numbered from 1, and box i holds the card `cards[i - 1]`. Each box's number
//! is on exactly one card. Open any box, then the box that its card names, and so on until
//! that box is already open. Then do the same from any box that is still shut. The score
//! is the product of the numbers of boxes opened in the two rounds, or 0 if the first
//! opened them all. Return the highest score.
//!
//! ## Hints
//!
//! 1. With at most 100 boxes, you could play every game. But if you start from another box
//!    of the same round, which boxes do you open?
//!
//! 2. The same ones, since the cards split the boxes into cycles. Walk round each cycle once,
//!    and multiply the two greatest lengths.
//!
//! ## Which to use
//!
//! Write `two-longest-cycles`. `every-game` is quick enough for 100 boxes too, but walks
//! the same cycles again and again.

pub mod cases;

/// Play the game from every first box and every second box.
///
/// O(n³) time, O(n) space, where n is the number of boxes.
fn every_game(cards: &[usize]) -> usize {
    let mut best = 0;
    for first in 1..=cards.len() {
        let mut is_open = vec![false; cards.len() + 1];
        let opened = play_round(cards, first, &mut is_open);
        // A second box that is already open makes a round of no boxes, which scores 0.
        for second in 1..=cards.len() {
            best = best.max(opened * play_round(cards, second, &mut is_open.clone()));
        }
    }
    best
}

fn play_round(cards: &[usize], mut number: usize, is_open: &mut [bool]) -> usize {
    let mut opened = 0;
    while !is_open[number] {
        is_open[number] = true;
        opened += 1;
        number = cards[number - 1];
    }
    opened
}

/// Measure each cycle of boxes once, and multiply the two greatest lengths.
///
/// Only one card names each box, so a round can end only by coming back to its start.
/// It thus opens one whole cycle, and the two rounds can take any two of them.
///
/// O(n) time, O(n) space, where n is the number of boxes.
fn two_longest_cycles(cards: &[usize]) -> usize {
    let mut is_seen = vec![false; cards.len()];
    // With only one cycle, `second` stays 0 and so does the score.
    let (mut longest, mut second) = (0, 0);
    for start in 0..cards.len() {
        let (mut place, mut length) = (start, 0);
        while !is_seen[place] {
            is_seen[place] = true;
            place = cards[place] - 1;
            length += 1;
        }
        second = second.max(length.min(longest));
        longest = longest.max(length);
    }
    longest * second
}

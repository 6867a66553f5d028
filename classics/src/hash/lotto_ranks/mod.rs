//! # Lotto ranks
//!
//! A ticket has six different numbers from 1 to 45, and so has the draw, `win_nums`. Six
//! matches, in any order, take rank 1, five take rank 2, and so on down to two for rank 5.
//! Fewer take rank 6. `lottos` is the ticket, with 0 for each number that cannot be read.
//! Return the best and the worst rank that it may have taken.
//!
//! ## Hints
//!
//! 1. Six unreadable numbers can be filled in over 8 million ways, and only two results
//!    are asked for. Does it matter which number hides behind a 0?
//!
//! 2. Only whether it wins. At best every 0 wins, and at worst none does. Count the zeros
//!    and the numbers that are in the set of winners, and turn both totals into ranks.
//!
//! ## Which to use
//!
//! Write `all-or-none`. `every-filling` is there to check that both extremes can really
//! happen.

pub mod cases;

use std::collections::HashSet;

/// Fill in the unreadable numbers in every way, and note each rank that comes up.
///
/// O(45ᶻ) time, O(z) space, where z is the number of zeros.
fn every_filling(lottos: &[usize], win_nums: &[usize]) -> [usize; 2] {
    let mut is_winner = [false; 46];
    for &number in win_nums {
        is_winner[number] = true;
    }
    let unused = (1..=45).filter(|number| !lottos.contains(number));
    let unused_wins: Vec<bool> = unused.map(|number| is_winner[number]).collect();
    let blanks = lottos.iter().filter(|&&number| number == 0).count();
    let matches = lottos.iter().filter(|&&number| is_winner[number]).count();
    let mut best_and_worst = [6, 1];
    fill(&unused_wins, blanks, matches, &mut best_and_worst);
    best_and_worst
}

/// `unused_wins` says of each number that may still be chosen whether it wins.
fn fill(unused_wins: &[bool], blanks: usize, matches: usize, best_and_worst: &mut [usize; 2]) {
    const RANK_BY_MATCHES: [usize; 7] = [6, 6, 5, 4, 3, 2, 1];
    if blanks == 0 {
        let ([best, worst], rank) = (*best_and_worst, RANK_BY_MATCHES[matches]);
        *best_and_worst = [best.min(rank), worst.max(rank)];
        return;
    }
    for (chosen, &wins) in unused_wins.iter().enumerate() {
        let (later, matches) = (&unused_wins[chosen + 1..], matches + usize::from(wins));
        fill(later, blanks - 1, matches, best_and_worst);
    }
}

/// Count the sure matches, and let either all of the zeros win or none.
///
/// Both can happen. The winning numbers that are not on the ticket are at least as many
/// as its zeros, and there are 39 losing numbers to choose from.
///
/// O(1) time, O(1) space.
fn all_or_none(lottos: &[usize], win_nums: &[usize]) -> [usize; 2] {
    let winners: HashSet<&usize> = win_nums.iter().collect();
    let sure = lottos
        .iter()
        .filter(|number| winners.contains(number))
        .count();
    let zeros = lottos.iter().filter(|&&number| number == 0).count();
    // No match at all takes rank 6, just as one match does.
    [sure + zeros, sure].map(|matches| (7 - matches).min(6))
}

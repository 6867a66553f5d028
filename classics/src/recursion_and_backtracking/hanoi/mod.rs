//! # Tower of Hanoi
//!
//! Of the pegs 1, 2 and 3, the first holds `n` discs of different sizes, with the largest at
//! the bottom. A move takes the top disc of one peg to another, and never onto a smaller
//! disc. Return the shortest list of moves, each as `[from, to]`, that brings all to peg 3.
//!
//! ## Hints
//!
//! 1. There are at most 15 discs, so the list may double with each. At the moment when the
//!    largest disc goes to peg 3, where must all the others be?
//!
//! 2. All on peg 2. Getting them there, and from there to peg 3, is the same puzzle with one
//!    disc fewer. Write a recursive function of the number of discs and the pegs' roles.
//!
//! ## Which to use
//!
//! Write `move-the-tower`. `smallest-disc-in-turn` is as quick and is the way to do it by
//! hand, but it is much harder to see why it works.

pub mod cases;

/// Move the smallest disc round the pegs, and in between make the only other legal move.
///
/// Moving the smallest disc twice running is a waste, and so is undoing the other move, so
/// the two alternate. The smallest always circles the same way: 1, 3, 2 if `n` is odd, and
/// 1, 2, 3 if it is even.
///
/// O(2ⁿ) time, O(2ⁿ) space, where n is the number of discs.
fn smallest_disc_in_turn(n: usize) -> Vec<[usize; 2]> {
    // The pegs count from 0 here, so that going round is a remainder.
    let mut pegs: [Vec<usize>; 3] = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
    let step = if n % 2 == 1 { 2 } else { 1 };
    let mut peg_of_smallest = 0;
    let mut moves = Vec::new();
    while pegs[2].len() < n {
        let (from, to);
        if moves.len() % 2 == 0 {
            (from, to) = (peg_of_smallest, (peg_of_smallest + step) % 3);
            peg_of_smallest = to;
        } else {
            let (a, b) = ((peg_of_smallest + 1) % 3, (peg_of_smallest + 2) % 3);
            // An empty peg takes any disc.
            let top = |peg: usize| pegs[peg].last().unwrap_or(&usize::MAX);
            (from, to) = if top(a) < top(b) { (a, b) } else { (b, a) };
        }
        let disc = pegs[from].pop().expect("a disc to move");
        pegs[to].push(disc);
        moves.push([from + 1, to + 1]);
    }
    moves
}

/// Move the smaller discs aside, then the largest, and then the smaller ones onto it.
///
/// The largest disc can move only when all the others are on the spare peg, so no plan can
/// be shorter. It is never in their way, so moving them is the same puzzle with one disc
/// fewer. That makes 2ⁿ - 1 moves.
///
/// O(2ⁿ) time, O(2ⁿ) space, where n is the number of discs.
fn move_the_tower(n: usize) -> Vec<[usize; 2]> {
    let mut moves = Vec::new();
    move_discs(n, 1, 3, 2, &mut moves);
    moves
}

fn move_discs(discs: usize, from: usize, to: usize, spare: usize, moves: &mut Vec<[usize; 2]>) {
    if discs == 0 {
        return;
    }
    move_discs(discs - 1, from, spare, to, moves);
    moves.push([from, to]);
    move_discs(discs - 1, spare, to, from, moves);
}

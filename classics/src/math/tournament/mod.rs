//! # Tournament
//!
//! In a knockout of `n` players, 1 meets 2, 3 meets 4, and so on. The winners are
//! numbered from 1 again in the same order. If players `a` and `b` win until they meet,
//! return the round in which they do.
//!
//! ## Hints
//!
//! 1. There can be a million players, but only two of them matter. If player 7 wins, what
//!    is that player's number in the next round? And if player 8 wins?
//!
//! 2. A winner with number x gets x / 2, rounded up, and the two players of one match would
//!    get the same number. Halve both until they are equal, and count the steps.
//!
//! ## Which to use
//!
//! Write `halve-both`, which follows straight from the rules. `highest-differing-bit` is
//! the same idea without a loop, if you are at home with bits. `play-it-out` is there to
//! check them.

pub mod cases;

/// Play every match of every round.
///
/// Who wins a match without `a` or `b` makes no difference, so the first player does.
///
/// O(n) time, O(n) space, where n is the number of players.
fn play_it_out(players: usize, a: usize, b: usize) -> usize {
    let mut field: Vec<usize> = (1..=players).collect();
    let mut round = 1;
    while !field.chunks(2).any(|two| two == [a, b] || two == [b, a]) {
        let winner = |two: &[usize]| {
            if [a, b].contains(&two[1]) {
                two[1]
            } else {
                two[0]
            }
        };
        field = field.chunks(2).map(winner).collect();
        round += 1;
    }
    round
}

/// Number the players from 0, and find the highest bit in which the two differ.
///
/// Each round then drops the last bit of a player's number. The numbers become equal just
/// when the highest bit in which they differ has been dropped.
///
/// O(1) time, O(1) space.
fn highest_differing_bit(_players: usize, a: usize, b: usize) -> usize {
    let differing = (a - 1) ^ (b - 1);
    differing.ilog2() as usize + 1
}

/// Halve both numbers, rounding up, until they are the same.
///
/// Players 2m - 1 and 2m play match m, and its winner is number m in the next round. So
/// two players have met exactly when they would get the same number.
///
/// O(log n) time, O(1) space, where n is the number of players.
fn halve_both(_players: usize, mut a: usize, mut b: usize) -> usize {
    let mut rounds = 0;
    while a != b {
        (a, b) = (a.div_ceil(2), b.div_ceil(2));
        rounds += 1;
    }
    rounds
}

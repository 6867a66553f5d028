//! # Tournament
//!
//! In a knockout of `n` players, 1 meets 2, 3 meets 4, and so on. The winners are
//! numbered from 1 again in the same order. If players `a` and `b` win until they meet,
//! return the round in which they do.

pub mod cases;

/// Play every match of every round.
///
/// O(n) time, O(n) space.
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

/// Halve both numbers, rounding up, until they are the same.
///
/// Players 2m - 1 and 2m play match m, and its winner is number m in the next round. So
/// two players have met exactly when they would get the same number.
///
/// O(log n) time, O(1) space.
fn halve_both(_players: usize, mut a: usize, mut b: usize) -> usize {
    let mut rounds = 0;
    while a != b {
        (a, b) = (a.div_ceil(2), b.div_ceil(2));
        rounds += 1;
    }
    rounds
}

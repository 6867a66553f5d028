//! # Base n game
//!
//! `m` players in a circle count from 0 upwards in base `n`, and each says just one digit
//! at a turn. So in base 2 the turns are 0, 1, 1, 0, 1, 1 and so on. The digits 10 to 15
//! are `A` to `F`. Return the first `t` digits of player `p`, who is counted from 1.
//!
//! ## Hints
//!
//! 1. The game lasts at most 1,000 rounds of 100 players, which is few enough to play out.
//!    Does what is said at a turn depend on how many are playing?
//!
//! 2. It does not, so join the numbers in base `n` into one string of at least `t` × `m`
//!    digits. Then take every `m`th of them, starting at index `p` - 1.
//!
//! ## Which to use
//!
//! Write `write-out-and-pick`. `locate-each-digit` skips the other players' turns, which
//! would matter only if there were very many.

pub mod cases;

const DIGITS: &[u8] = b"0123456789ABCDEF";

/// Work out which number each of the player's turns falls in, and which digit of it.
///
/// Numbers of the same length form a block, so whole blocks can be skipped, and a division
/// finds the place within one.
///
/// O(t log(tm)) time, O(t) space, where t is the number of rounds and m that of players.
fn locate_each_digit(base: usize, rounds: usize, players: usize, player: usize) -> String {
    let digit_at = |mut turn: usize| {
        // The numbers in `first..end` have `length` digits.
        let (mut first, mut end, mut length) = (0, base, 1);
        while turn >= (end - first) * length {
            turn -= (end - first) * length;
            (first, end, length) = (end, end * base, length + 1);
        }
        let number = first + turn / length;
        let place_value = (turn % length + 1..length).fold(1, |value, _| value * base);
        char::from(DIGITS[number / place_value % base])
    };
    (0..rounds)
        .map(|round| digit_at(round * players + player - 1))
        .collect()
}

/// Write down all that is said, and pick out the player's turns.
///
/// The digits are the same whoever says them, and a player's turns are `players` apart.
///
/// O(tm) time, O(tm) space, where t is the number of rounds and m that of players.
fn write_out_and_pick(base: usize, rounds: usize, players: usize, player: usize) -> String {
    // Dividing until nothing is left would give 0 no digit, so it is there from the start.
    let mut said = vec!['0'];
    let mut number = 1;
    while said.len() < rounds * players {
        let start = said.len();
        let mut rest = number;
        while rest > 0 {
            said.push(char::from(DIGITS[rest % base]));
            rest /= base;
        }
        // Remainders come out from the last digit to the first.
        said[start..].reverse();
        number += 1;
    }
    said[player - 1..]
        .iter()
        .step_by(players)
        .take(rounds)
        .collect()
}

//! # Number game
//!
//! Two teams of equal size hold the numbers `A` and `B`. Each player meets one of the
//! other team, and the larger number wins a point; a tie wins nothing. Team A plays in
//! the order given, and team B may choose its own. Return the most points that B can win.
//!
//! ## Hints
//!
//! 1. With 100,000 players a side, you cannot search the team for each opponent. If several
//!    of your players can beat an opponent, which would you miss least?
//!
//! 2. The weakest of them, and the order of `A` does not matter. Sort both teams, and let each
//!    player of B, from the weakest up, take the weakest opponent left if that is a win.
//!
//! ## Which to use
//!
//! Write `two-pointers`. `every-order` can take only about ten players, and is there to
//! check that the greedy choice is right.

pub mod cases;

/// Send each player in turn against the first opponent, and keep the best.
///
/// O(n!) time, O(n²) space, where n is the size of a team.
fn every_order(a: &[usize], b: &[usize]) -> usize {
    let sending = |player: usize| {
        let mut bench = b.to_vec();
        usize::from(bench.remove(player) > a[0]) + every_order(&a[1..], &bench)
    };
    (0..b.len()).map(sending).max().unwrap_or(0)
}

/// From the weakest up, let each player beat the weakest opponent left, if they can.
///
/// One who cannot beats nobody who is left. One who can may as well: whoever else would
/// have had that opponent is at least as strong, and can take over this player's match.
///
/// O(n log n) time, O(n) space, where n is the size of a team.
fn two_pointers(a: &[usize], b: &[usize]) -> usize {
    let (mut opponents, mut players) = (a.to_vec(), b.to_vec());
    opponents.sort_unstable();
    players.sort_unstable();
    // The weakest are beaten first, so this is also the index of the next opponent.
    let mut wins = 0;
    for player in players {
        if player > opponents[wins] {
            wins += 1;
        }
    }
    wins
}

//! # Failure rates
//!
//! A game has stages 1 to `N`. `stages` says at which each player is stuck, with
//! `N + 1` for one who has finished. A stage's failure rate is the share of those who
//! reached it that are stuck there, or 0 if nobody did. Return the stages from the
//! highest rate down, the lower number first among equals.
//!
//! ## Hints
//!
//! 1. Counting 200,000 players afresh for each of 500 stages takes 100 million steps. If
//!    eight players reached stage 1, what else must you know to tell how many reached stage
//!    2?
//!
//! 2. Count once how many are stuck at each stage. Subtracting those, stage by stage, gives
//!    how many reached the next. Then sort the stage numbers by rate.
//!
//! ## Which to use
//!
//! Write `sort-fractions`. Dividing in 64-bit floating point, as the exam files do, is
//! exact enough for these limits too. `sort-players` is also fast enough. `pick-the-worst`
//! reads all the players for each stage, which is slow at the limits.

pub mod cases;

/// Count the players afresh for each stage, and pick the worst stage again and again.
///
/// O(N · p + N²) time, O(N) space, where N is the number of stages and p of players.
fn pick_the_worst(last_stage: usize, stages: &[usize]) -> Vec<usize> {
    let rate = |stage: usize| {
        let (mut stuck, mut reached) = (0.0, 0.0_f64);
        for &player in stages {
            stuck += f64::from(player == stage);
            reached += f64::from(player >= stage);
        }
        (stage, stuck / reached.max(1.0))
    };
    let mut left: Vec<(usize, f64)> = (1..=last_stage).map(rate).collect();
    let mut ranking = Vec::new();
    while !left.is_empty() {
        let mut worst = 0;
        for other in 1..left.len() {
            if left[other].1 > left[worst].1 {
                worst = other;
            }
        }
        ranking.push(left.remove(worst).0);
    }
    ranking
}

/// Sort the players, so that those stuck at one stage stand together.
///
/// Everyone from the start of a stage's group to the end of the list has reached it.
///
/// O(p log p + N log N) time, O(p + N) space, where N is the number of stages and p of
/// players.
fn sort_players(last_stage: usize, stages: &[usize]) -> Vec<usize> {
    let mut players = stages.to_vec();
    players.sort_unstable();
    let mut still_playing = &players[..];
    let mut rates = Vec::new();
    for stage in 1..=last_stage {
        let stuck = still_playing.iter().take_while(|&&at| at == stage).count();
        // Where nobody came, 0 out of 1 gives the rate of 0.
        rates.push((stage, stuck, still_playing.len().max(1)));
        still_playing = &still_playing[stuck..];
    }
    // a/b is more than c/d exactly if a·d is more than c·b.
    rates.sort_by(|(_, a, b), (_, c, d)| (c * b).cmp(&(a * d)));
    rates.into_iter().map(|(stage, _, _)| stage).collect()
}

/// Count once who is stuck where, and sort the stages by their fractions.
///
/// Those who reach a stage are those who reached the one before, less those stuck
/// there. a/b is more than c/d exactly if a·d is more than c·b, so no division is
/// needed, but the products need 64 bits. A stable sort leaves equal stages in their order.
///
/// O(p + N log N) time, O(N) space, where N is the number of stages and p of players.
fn sort_fractions(last_stage: usize, stages: &[usize]) -> Vec<usize> {
    let mut stuck = vec![0; last_stage + 2];
    for &stage in stages {
        stuck[stage] += 1;
    }
    let mut reached = vec![stages.len(); last_stage + 1];
    for stage in 2..=last_stage {
        // Where nobody came, 0 out of 1 gives the rate of 0.
        reached[stage] = (reached[stage - 1] - stuck[stage - 1]).max(1);
    }
    let mut ranking: Vec<usize> = (1..=last_stage).collect();
    ranking.sort_by(|&a, &b| (stuck[b] * reached[a]).cmp(&(stuck[a] * reached[b])));
    ranking
}

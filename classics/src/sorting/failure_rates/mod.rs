//! # Failure rates
//!
//! A game has stages 1 to `N`. `stages` says at which each player is stuck, with
//! `N + 1` for one who has finished. A stage's failure rate is the share of those who
//! reached it that are stuck there, or 0 if nobody did. Return the stages from the
//! highest rate down, the lower number first among equals.

pub mod cases;

/// Count the players afresh for each stage, and pick the worst stage again and again.
///
/// O(N · players + N²) time, O(N) space.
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

/// Count once who is stuck where, and sort the stages by their fractions.
///
/// Those who reach a stage are those who reached the one before, less those stuck
/// there. a/b is more than c/d exactly if a·d is more than c·b, so no division is
/// needed, but the products need 64 bits. A stable sort leaves equal stages in their order.
///
/// O(players + N log N) time, O(N) space.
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

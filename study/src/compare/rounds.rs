//! Taking samples in rounds.
//!
//! A machine has slow spells. If one contestant were timed after the other, a
//! spell would decide the ranking. A round samples everything once, so a spell
//! falls on all contestants and sizes alike.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::ProgressBar;

use super::{
    contestant::Contestant,
    ranking::{Measurement, Ranking},
    statistics::{Sample, spread, steady_medians},
};
use crate::{problem::Workload, values::real};

/// Rounds stop after the budget, once there are enough for quartiles.
const MIN_ROUNDS: usize = 3;
const MAX_ROUNDS: usize = 41;
/// Each file is timed in this many processes, one after another.
const GENERATIONS: f64 = 3.0;

/// Whether a contestant should get another sample. One whose single calls are slow
/// skips rounds, to stay within its allowance of time. It still gets three samples,
/// unless they have already taken a second together.
fn is_due(samples: &[Sample], allowance: Duration) -> bool {
    let seconds = samples.iter().map(|sample| sample.ns).sum::<f64>() / 1e9;
    seconds <= allowance.as_secs_f64() || (samples.len() < MIN_ROUNDS && seconds < 1.0)
}

pub struct Ranked {
    pub rankings: Vec<Ranking>,
    /// For each contestant that failed a call, the index of that workload.
    pub dropped: BTreeMap<usize, usize>,
}

/// `progress` goes from 0 to 100.
pub fn rank(
    workloads: &[Workload],
    mut contestants: Vec<Contestant>,
    budget: Duration,
    progress: &ProgressBar,
) -> Result<Ranked> {
    let count = contestants.len();
    let share = budget.div_f64(real(count * workloads.len()));
    let mut samples = vec![vec![Vec::new(); count]; workloads.len()];
    let mut dropped = BTreeMap::new();
    let (mut used, mut generation) = (Duration::ZERO, 0.0);

    for round in 0..MAX_ROUNDS {
        let done = used
            .div_duration_f64(budget)
            .max(real(round) / real(MAX_ROUNDS));
        if round >= MIN_ROUNDS && done >= 1.0 {
            break;
        }
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
        progress.set_position((100.0 * done) as u64);
        if done < 1.0 && (done * GENERATIONS).floor() > generation {
            generation = (done * GENERATIONS).floor();
            for contestant in &mut contestants {
                contestant.sampler.renew();
            }
        }
        for (index, samples) in samples.iter_mut().enumerate() {
            // Rotate the order, so that no contestant always comes first.
            for who in (round..round + count).map(|turn| turn % count) {
                let is_out = dropped.contains_key(&who) || contestants[who].sampler.sits_out(index);
                if is_out || !is_due(&samples[who], share.mul_f64(3.0 * done)) {
                    continue;
                }
                let start = Instant::now();
                let Some(ns) = contestants[who].sampler.sample(index)? else {
                    let elsewhere = contestants[who].sampler.failed_elsewhere();
                    dropped.insert(who, elsewhere.unwrap_or(index));
                    continue;
                };
                samples[who].push(Sample { round, ns });
                // One very slow file must not use up the others' rounds.
                used += start.elapsed().min(Duration::from_secs(1));
            }
        }
    }

    let ranking = |(index, mut samples): (usize, Vec<Vec<Sample>>)| {
        let workload = &workloads[index];
        for &who in dropped.keys() {
            samples[who].clear();
        }
        let medians = steady_medians(&samples);
        let measurement = |who: usize| Measurement {
            who,
            approach: contestants[who].name.clone(),
            label: contestants[who].label.clone(),
            complexity: contestants[who].complexity,
            ns_per_call: medians[who],
            spread: spread(&samples[who]),
            allocations: contestants[who].sampler.allocations(index),
            samples: samples[who].len(),
        };
        let mut results: Vec<_> = (0..count)
            .filter(|&who| !samples[who].is_empty())
            .map(measurement)
            .collect();
        results.sort_by(|a, b| a.ns_per_call.total_cmp(&b.ns_per_call));
        Ranking {
            name: workload.name.clone(),
            size: workload.size,
            inputs: workload.cases.len(),
            basis: workload.cases.basis,
            results,
        }
    };
    let rankings = samples
        .into_iter()
        .enumerate()
        .map(ranking)
        .filter(|ranking| !ranking.results.is_empty());
    Ok(Ranked {
        rankings: rankings.collect(),
        dropped,
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Sample, is_due};

    #[test]
    fn a_slow_contestant_gets_fewer_samples() {
        let taken = |ns: f64| {
            (1..41)
                .take_while(|&count| {
                    is_due(
                        &vec![Sample { round: 0, ns }; count],
                        Duration::from_millis(500),
                    )
                })
                .count()
                + 1
        };
        assert_eq!([1e3, 0.09e9, 0.4e9, 3e9].map(taken), [41, 6, 3, 1]);
    }
}

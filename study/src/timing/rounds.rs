//! Taking samples in interleaved rounds, and boiling them down.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use super::{Contestant, Ranking, Timing, real};
use crate::problem::Workload;

/// Rounds stop after the budget, once there are enough for quartiles.
const MIN_ROUNDS: usize = 3;
const MAX_ROUNDS: usize = 41;
/// Each file is timed in this many processes, one after another.
const GENERATIONS: f64 = 3.0;

/// The samples of one contestant on one workload, in nanoseconds per call.
type Samples = Vec<f64>;

/// A contestant whose single calls are slow sits out rounds, to stay within its
/// allowance. It still gets three samples, unless each takes about a second.
fn is_due(samples: &[f64], allowance: Duration) -> bool {
    let seconds = samples.iter().sum::<f64>() / 1e9;
    seconds <= allowance.as_secs_f64() || (samples.len() < MIN_ROUNDS && seconds < 1.0)
}

pub struct Ranked {
    pub rankings: Vec<Ranking>,
    /// The index of each contestant that failed a call, and of the workload.
    pub dropped: Vec<(usize, usize)>,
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
    let mut samples = vec![vec![Samples::default(); count]; workloads.len()];
    let mut dropped: Vec<(usize, usize)> = Vec::new();
    let (mut used, mut generation) = (Duration::ZERO, 0.0);

    // A round samples everything once, so a slow spell of the machine falls on
    // all contestants and sizes alike.
    for round in 0..MAX_ROUNDS {
        let done = used
            .div_duration_f64(budget)
            .max(real(round) / real(MAX_ROUNDS));
        if round >= MIN_ROUNDS && done >= 1.0 {
            break;
        }
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
        progress.set_position((100.0 * done) as u64);
        if (done * GENERATIONS).floor() > generation {
            generation = (done * GENERATIONS).floor();
            for contestant in &mut contestants {
                contestant.timer.renew();
            }
        }
        for (index, samples) in samples.iter_mut().enumerate() {
            // Nobody always comes first, or always after the same other one.
            for who in (round..round + count).map(|turn| turn % count) {
                if dropped.iter().any(|out| out.0 == who)
                    || !is_due(&samples[who], share.mul_f64(3.0 * done))
                {
                    continue;
                }
                let start = Instant::now();
                let Some(ns) = contestants[who].timer.sample(workloads, index)? else {
                    dropped.push((who, index));
                    continue;
                };
                samples[who].push(ns);
                // One very slow file must not use up the others' rounds.
                used += start.elapsed().min(Duration::from_secs(1));
            }
        }
    }

    let ranking = |(workload, samples): (&Workload, Vec<Samples>)| {
        let stayed = samples
            .into_iter()
            .enumerate()
            .filter(|&(who, _)| dropped.iter().all(|out| out.0 != who));
        let mut results: Vec<_> = stayed
            .map(|(who, samples)| timing(who, &contestants[who], workload, samples))
            .collect();
        results.sort_by(|a, b| a.ns_per_call.total_cmp(&b.ns_per_call));
        Ranking {
            name: workload.name,
            size: workload.size,
            inputs: workload.cases.len(),
            results,
        }
    };
    let rankings = workloads
        .iter()
        .zip(samples)
        .map(ranking)
        .filter(|ranking| !ranking.results.is_empty());
    Ok(Ranked {
        rankings: rankings.collect(),
        dropped,
    })
}

fn timing(who: usize, contestant: &Contestant, workload: &Workload, samples: Samples) -> Timing {
    let count = samples.len();
    let (ns_per_call, spread) = median_and_spread(samples);
    Timing {
        who,
        approach: contestant.name.clone(),
        label: contestant.label.clone(),
        complexity: contestant.complexity,
        ns_per_call,
        spread,
        allocations: contestant.timer.allocations(workload),
        samples: count,
    }
}

fn median_and_spread(mut samples: Vec<f64>) -> (f64, f64) {
    samples.sort_by(f64::total_cmp);
    let last = samples.len() - 1;
    let median = samples[last / 2].midpoint(samples[last - last / 2]);
    let (low, high) = (samples[last / 4], samples[last - last / 4]);
    (median, (high - low) / 2.0 / median)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{is_due, median_and_spread};

    #[test]
    fn a_slow_contestant_gets_fewer_samples() {
        let taken = |ns: f64| {
            (1..41)
                .take_while(|&count| is_due(&vec![ns; count], Duration::from_millis(500)))
                .count()
                + 1
        };
        assert_eq!([1e3, 0.09e9, 0.4e9, 3e9].map(taken), [41, 6, 3, 1]);
    }

    #[test]
    fn outliers_move_neither_the_median_nor_the_spread() {
        assert_eq!(
            median_and_spread(vec![900.0, 9.0, 10.0, 1.0, 11.0]),
            (10.0, 0.1)
        );
        assert_eq!(
            median_and_spread(vec![900.0, 9.0, 11.0, 1.0, 8.0, 12.0]),
            (10.0, 0.2)
        );
    }
}

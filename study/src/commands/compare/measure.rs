//! Timing the approaches in interleaved rounds.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Ranking, Timing, real};
use crate::{
    problem::{Entry, Workload},
    runner::Workshop,
    terminal,
};

/// Rounds stop after this, once there are enough for quartiles.
const BUDGET: Duration = Duration::from_secs(7);
const MIN_ROUNDS: usize = 3;
const MAX_ROUNDS: usize = 41;
/// A sample repeats its pass for at least this long, to dwarf the clock's cost.
const MIN_SAMPLE: Duration = Duration::from_millis(3);

pub fn rank(entry: &Entry) -> Result<Vec<Ranking>> {
    let start = Instant::now();
    let progress = terminal::progress(Some(MAX_ROUNDS), "rounds");
    let workloads = entry.inputs.workloads(&Workshop::new(Duration::ZERO, 1))?;

    // A round samples everything once, so a slow spell of the machine falls on
    // all approaches and sizes alike.
    let mut samples = vec![vec![Vec::new(); entry.approaches.len()]; workloads.len()];
    for round in 0..MAX_ROUNDS {
        if round >= MIN_ROUNDS && start.elapsed() > BUDGET {
            break;
        }
        for (workload, samples) in workloads.iter().zip(&mut samples) {
            for (approach, samples) in samples.iter_mut().enumerate() {
                samples.push(sample(workload, approach));
            }
        }
        progress.inc(1);
    }

    let rankings = workloads.iter().zip(samples);
    Ok(rankings
        .map(|(workload, samples)| ranking(entry, workload, samples))
        .collect())
}

/// Nanoseconds per call, with allocation counting switched off.
fn sample(workload: &Workload, approach: usize) -> f64 {
    let mut calls = 0;
    let start = Instant::now();
    allocation_counter::opt_out(|| {
        while calls == 0 || start.elapsed() < MIN_SAMPLE {
            (workload.pass)(approach);
            calls += workload.cases.len();
        }
    });
    start.elapsed().as_secs_f64() * 1e9 / real(calls)
}

fn ranking(entry: &Entry, workload: &Workload, samples: Vec<Vec<f64>>) -> Ranking {
    let mut results = Vec::new();
    for (index, (approach, samples)) in entry.approaches.iter().zip(samples).enumerate() {
        let (ns_per_call, spread) = median_and_spread(samples);
        let counted = allocation_counter::measure(|| (workload.pass)(index)).count_total;
        results.push(Timing {
            approach: approach.name,
            complexity: approach.time,
            ns_per_call,
            spread,
            allocations: real(counted.try_into().unwrap_or(usize::MAX))
                / real(workload.cases.len()),
        });
    }
    results.sort_by(|a, b| a.ns_per_call.total_cmp(&b.ns_per_call));
    let &Workload { name, size, .. } = workload;
    Ranking {
        name,
        size,
        inputs: workload.cases.len(),
        results,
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
    use super::median_and_spread;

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

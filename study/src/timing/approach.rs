//! Timing an approach, inside this process.

use std::time::Instant;

use anyhow::Result;

use super::{MIN_SAMPLE, Timer, real};
use crate::problem::Workload;

/// Holds the approach's index.
pub struct ApproachTimer(pub usize);

impl Timer for ApproachTimer {
    /// Whole passes over the inputs, with allocation counting switched off.
    fn sample(&mut self, workloads: &[Workload], index: usize) -> Result<Option<f64>> {
        let (workload, mut calls) = (&workloads[index], 0);
        let start = Instant::now();
        allocation_counter::opt_out(|| {
            while calls == 0 || start.elapsed() < MIN_SAMPLE {
                (workload.pass)(self.0);
                calls += workload.cases.len();
            }
        });
        Ok(Some(start.elapsed().as_secs_f64() * 1e9 / real(calls)))
    }

    fn allocations(&self, workload: &Workload) -> Option<f64> {
        let counted = allocation_counter::measure(|| (workload.pass)(self.0)).count_total;
        Some(real(counted.try_into().unwrap_or(usize::MAX)) / real(workload.cases.len()))
    }
}

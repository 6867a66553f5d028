//! Timing an approach, inside this process.
//!
//! One call can take a few nanoseconds, so a sample is made of whole passes over
//! a workload's inputs.

use std::time::Instant;

use anyhow::Result;

use super::contestant::{MIN_SAMPLE, Sampler};
use crate::{
    problem::{Pass, Workload},
    values::real,
};

pub struct ApproachSampler<'a> {
    /// An index into the lesson's approaches.
    pub approach: usize,
    pub workloads: &'a [Workload],
    /// One for each workload.
    pub passes: &'a [Pass],
}

impl Sampler for ApproachSampler<'_> {
    fn sample(&mut self, index: usize) -> Result<Option<f64>> {
        let mut calls = 0;
        let start = Instant::now();
        // Counting the allocations would slow each of them.
        allocation_counter::opt_out(|| {
            while calls == 0 || start.elapsed() < MIN_SAMPLE {
                (self.passes[index].run)(self.approach);
                calls += self.workloads[index].cases.len();
            }
        });
        Ok(Some(start.elapsed().as_secs_f64() * 1e9 / real(calls)))
    }

    fn sits_out(&self, index: usize) -> bool {
        self.passes[index].too_slow.contains(&self.approach)
    }

    fn allocations(&self, index: usize) -> Option<f64> {
        let counted =
            allocation_counter::measure(|| (self.passes[index].run)(self.approach)).count_total;
        Some(real(counted.try_into().ok()?) / real(self.workloads[index].cases.len()))
    }
}

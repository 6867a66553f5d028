//! Something to be timed.
//!
//! An approach runs inside this process and a file inside its driver. A
//! [`Sampler`] hides that difference, so both are ranked by the same method.

use std::time::Duration;

use anyhow::Result;

/// A sample takes at least about this long, to dwarf the cost of reading the clock.
pub const MIN_SAMPLE: Duration = Duration::from_millis(3);

pub struct Contestant<'a> {
    /// An approach's name, or a file's path.
    pub name: String,
    /// What tables and plots call it.
    pub label: String,
    /// The time that an approach is said to take, such as `O(n)`.
    pub complexity: &'static str,
    pub sampler: Box<dyn Sampler + 'a>,
}

pub trait Sampler {
    /// Nanoseconds per call on the workload with this index, or `None` if a call failed.
    fn sample(&mut self, index: usize) -> Result<Option<f64>>;

    /// The index of the workload on which a call failed, if that was during the warm-up
    /// and so perhaps not the workload that `sample` was asked for.
    fn failed_elsewhere(&self) -> Option<usize> {
        None
    }

    /// Whether it would take too long on the workload with this index.
    fn sits_out(&self, _index: usize) -> bool {
        false
    }

    /// Makes the next sample use a new process. One process can be slower than another
    /// by luck, such as by its layout in memory, and that must not decide the ranking.
    fn renew(&mut self) {}

    /// Heap allocations per call on a workload, where they can be counted.
    fn allocations(&self, _index: usize) -> Option<f64> {
        None
    }
}

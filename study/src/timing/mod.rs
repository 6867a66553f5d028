//! Rounds, medians, ties and growth, alike for approaches and for files. The
//! method is described in `docs/benchmarks.md`.

mod approach;
mod file;
mod rounds;
mod statistics;

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::problem::Workload;
pub use approach::ApproachTimer;
pub use file::FileTimer;
pub use rounds::rank;

/// A sample takes at least about this long, to dwarf the clock's cost.
const MIN_SAMPLE: Duration = Duration::from_millis(3);

/// Something to be timed.
pub struct Contestant<'a> {
    /// An approach's name, or a file's path.
    pub name: String,
    /// What tables and plots call it.
    pub label: String,
    pub complexity: &'static str,
    pub timer: Box<dyn Timer + 'a>,
}

pub trait Timer {
    /// Nanoseconds per call on one of the workloads, or `None` if a call failed.
    fn sample(&mut self, workloads: &[Workload], index: usize) -> Result<Option<f64>>;
    /// Starts afresh, so that one process's luck does not decide.
    fn renew(&mut self) {}
    /// Heap allocations per call, where they can be counted.
    fn allocations(&self, _workload: &Workload) -> Option<f64> {
        None
    }
}

/// The timings on one workload, fastest first.
#[derive(Serialize)]
pub struct Ranking {
    pub name: &'static str,
    pub size: usize,
    #[serde(skip)]
    pub inputs: usize,
    pub results: Vec<Timing>,
}

#[derive(Serialize)]
pub struct Timing {
    /// The contestant's index.
    #[serde(skip)]
    pub who: usize,
    pub approach: String,
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    pub complexity: &'static str,
    /// The median of the samples.
    pub ns_per_call: f64,
    /// Half the distance between the quartiles, as a share of the median.
    pub spread: f64,
    pub allocations: Option<f64>,
    pub samples: usize,
}

impl Ranking {
    pub fn of(&self, who: usize) -> &Timing {
        let timing = self.results.iter().find(|timing| timing.who == who);
        timing.expect("whoever is ranked is ranked on every workload")
    }
}

impl Timing {
    /// Whether the two ranges, median ± spread, overlap.
    pub fn ties_with(&self, other: &Self) -> bool {
        let reach = self.ns_per_call * self.spread + other.ns_per_call * other.spread;
        (self.ns_per_call - other.ns_per_call).abs() <= reach
    }
}

/// The rankings of each shape of input, smallest size first.
pub fn shapes(rankings: &[Ranking]) -> impl Iterator<Item = &[Ranking]> {
    rankings.chunk_by(|a, b| a.name == b.name)
}

/// The k in time ∝ nᵏ, between a shape's two largest sizes.
pub fn growth(shape: &[Ranking], who: usize) -> Option<f64> {
    let [smaller, larger] = shape.last_chunk()?;
    let slowdown = larger.of(who).ns_per_call / smaller.of(who).ns_per_call;
    Some(slowdown.log(real(larger.size) / real(smaller.size)))
}

/// A count as a float. Counts here are far below 2⁵³, so nothing is lost.
#[expect(clippy::cast_precision_loss)]
pub fn real(count: usize) -> f64 {
    count as f64
}

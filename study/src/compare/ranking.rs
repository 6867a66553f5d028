//! The figures of a comparison. They are also what `compare --json` prints.

use serde::Serialize;

use crate::{problem::Basis, values::real};

/// The measurements on one workload, fastest first.
#[derive(Serialize)]
pub struct Ranking {
    /// The workload's shape, such as `random`.
    pub name: String,
    /// 0 if the problem has no measure of size.
    pub size: usize,
    #[serde(skip)]
    pub inputs: usize,
    #[serde(skip)]
    pub basis: Basis,
    pub results: Vec<Measurement>,
}

#[derive(Serialize)]
pub struct Measurement {
    /// The contestant's index.
    #[serde(skip)]
    pub who: usize,
    /// The contestant's name.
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
    /// A contestant's measurement, or `None` if it was not timed on this workload.
    pub fn find(&self, who: usize) -> Option<&Measurement> {
        self.results.iter().find(|result| result.who == who)
    }

    /// As `find`, for a contestant that is known to have been timed on this workload.
    pub fn of(&self, who: usize) -> &Measurement {
        self.find(who).expect("it did not sit this workload out")
    }
}

impl Measurement {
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

/// The k in time ∝ nᵏ, between the two largest sizes of a shape that were timed.
pub fn growth(shape: &[Ranking], who: usize) -> Option<f64> {
    let mut timed = shape.iter().filter(|ranking| ranking.find(who).is_some());
    let (larger, smaller) = (timed.next_back()?, timed.next_back()?);
    let slowdown = larger.of(who).ns_per_call / smaller.of(who).ns_per_call;
    Some(slowdown.log(real(larger.size) / real(smaller.size)))
}

/// For tests: contestants `a`, `b` and `c` with these times, fastest first.
#[cfg(test)]
pub fn made_up(size: usize, times: [f64; 3]) -> Ranking {
    let measurement = |(who, name): (usize, &str)| Measurement {
        who,
        approach: name.into(),
        label: name.into(),
        complexity: "O(n)",
        ns_per_call: times[who],
        spread: 0.05,
        allocations: Some(1.5),
        samples: 41,
    };
    let results = ["a", "b", "c"]
        .into_iter()
        .enumerate()
        .map(measurement)
        .collect();
    Ranking {
        name: "random".into(),
        size,
        inputs: 5,
        basis: Basis::Cases,
        results,
    }
}

//! How one file stands against a yardstick.
//!
//! A time alone says little: 3 ms is slow for C++ and quick for Python. So a file
//! is set against another solution in its own language.

use super::ranking::{Ranking, growth, shapes};

pub struct Standing {
    pub label: String,
    pub against: Against,
}

/// A file against its yardstick, on the largest size of each shape that both were timed on.
pub struct Against {
    pub label: String,
    pub is_tie: bool,
    /// Whether the yardstick is the fastest of all contestants on each of those
    /// workloads.
    pub is_fastest: bool,
    /// The file's time divided by the yardstick's, on the shape where that is lowest.
    pub lowest_ratio: f64,
    pub highest_ratio: f64,
    /// Whether smaller sizes were timed too.
    pub has_sizes: bool,
    pub faster_growth: Option<FasterGrowth>,
}

/// The shape on which a file's time grows most, and clearly faster than its yardstick's.
pub struct FasterGrowth {
    pub shape: String,
    pub own: f64,
    pub yardsticks: f64,
}

impl Standing {
    /// `who` and `yardstick` are indices of contestants.
    pub fn new(rankings: &[Ranking], who: usize, yardstick: usize) -> Self {
        Self {
            label: rankings[0].of(who).label.clone(),
            against: against(rankings, who, yardstick),
        }
    }
}

fn against(rankings: &[Ranking], who: usize, yardstick: usize) -> Against {
    let has_both =
        |ranking: &&Ranking| ranking.find(who).is_some() && ranking.find(yardstick).is_some();
    // Whoever sits a size out also sits out the larger ones.
    let shared =
        || shapes(rankings).map(|shape| &shape[..shape.iter().take_while(has_both).count()]);
    let largest: Vec<_> = shared().filter_map(<[Ranking]>::last).collect();
    let ratios = largest.iter().map(|ranking| ratio(ranking, who, yardstick));
    let faster = shared().filter_map(|shape| faster_growth(shape, who, yardstick));
    Against {
        label: rankings[0].of(yardstick).label.clone(),
        is_tie: largest
            .iter()
            .all(|ranking| ranking.of(who).ties_with(ranking.of(yardstick))),
        is_fastest: largest
            .iter()
            .all(|ranking| ranking.results[0].who == yardstick),
        lowest_ratio: ratios.clone().fold(f64::MAX, f64::min),
        highest_ratio: ratios.fold(0.0, f64::max),
        has_sizes: largest.len() < rankings.len(),
        faster_growth: faster.max_by(|a, b| a.own.total_cmp(&b.own)),
    }
}

fn faster_growth(shape: &[Ranking], who: usize, yardstick: usize) -> Option<FasterGrowth> {
    let [smaller, larger] = shape.last_chunk()?;
    let (own, yardsticks) = (growth(shape, who)?, growth(shape, yardstick)?);
    // Noise can move the k in time ∝ nᵏ by a few tenths. So the file's time relative to
    // the yardstick's must also grow by half, which noise does not do.
    let gap_widens = ratio(larger, who, yardstick) > 1.5 * ratio(smaller, who, yardstick);
    (own > yardsticks + 0.3 && gap_widens).then(|| FasterGrowth {
        shape: larger.name.clone(),
        own,
        yardsticks,
    })
}

fn ratio(ranking: &Ranking, who: usize, yardstick: usize) -> f64 {
    ranking.of(who).ns_per_call / ranking.of(yardstick).ns_per_call
}

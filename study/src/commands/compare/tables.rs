//! The comparison as text: one table for each shape of input.

use super::{Comparison, Ranking, Timing, real};
use crate::terminal::{self, BOLD, duration};

const BAR_CELLS: u8 = 8;

pub fn render(comparison: &Comparison) -> String {
    let mut sections: Vec<_> = comparison
        .shapes()
        .map(|shape| section(&comparison.problem, shape))
        .collect();
    let mut key = String::from("Every answer was verified first. Times are medians per call.");
    if comparison.shapes().any(|shape| shape.len() > 1) {
        key += " Growth is the k in time ∝ n^k between the two largest sizes.";
    }
    if comparison.workloads.iter().any(|ranking| {
        ranking
            .results
            .windows(2)
            .any(|pair| tie(&pair[0], &pair[1]))
    }) {
        key += " A tie is within the spread of the row above.";
    }
    sections.push(terminal::prose(&key));
    sections.join("\n")
}

fn section(problem: &str, shape: &[Ranking]) -> String {
    let mut headings = vec![
        "approach", ">time", ">spread", ">ratio", "", ">allocs", "stated",
    ];
    let mut title = format!("{BOLD}{problem} · {}{BOLD:#}", shape[0].name);
    let [.., smaller, largest] = shape else {
        title.extend([format!(
            " · n = {} · {} inputs",
            shape[0].size, shape[0].inputs
        )]);
        return format!("{title}\n{}", terminal::table(&headings, rows(&shape[0])));
    };

    headings.insert(0, ">n");
    headings.push(">growth");
    let mut all_rows = Vec::new();
    for ranking in shape {
        for (rank, mut row) in rows(ranking).into_iter().enumerate() {
            row.insert(
                0,
                if rank == 0 {
                    ranking.size.to_string()
                } else {
                    String::new()
                },
            );
            if ranking.size == largest.size {
                row.push(format!(
                    "{:.2}",
                    growth(smaller, largest, ranking.results[rank].approach)
                ));
            }
            all_rows.push(row);
        }
    }
    format!("{title}\n{}", terminal::table(&headings, all_rows))
}

fn rows(ranking: &Ranking) -> Vec<Vec<String>> {
    let results = &ranking.results;
    let (best, worst) = (
        results[0].ns_per_call,
        results[results.len() - 1].ns_per_call,
    );
    let row = |(rank, timing): (usize, &Timing)| {
        let tied = rank > 0 && tie(&results[rank - 1], timing);
        let ratio = timing.ns_per_call / best;
        vec![
            timing.approach.to_owned(),
            duration(timing.ns_per_call),
            format!("±{:.0}%", 100.0 * timing.spread),
            format!(
                "{}{ratio:.*}×",
                if tied { "tie " } else { "" },
                usize::from(ratio < 9.95)
            ),
            bar(timing.ns_per_call / worst),
            format!("{:.1}", timing.allocations)
                .trim_end_matches(".0")
                .to_owned(),
            timing.complexity.to_owned(),
        ]
    };
    results.iter().enumerate().map(row).collect()
}

/// Whether the two ranges, median ± spread, overlap.
fn tie(faster: &Timing, slower: &Timing) -> bool {
    faster.ns_per_call * (1.0 + faster.spread) >= slower.ns_per_call * (1.0 - slower.spread)
}

fn growth(smaller: &Ranking, larger: &Ranking, approach: &str) -> f64 {
    (larger.time_of(approach) / smaller.time_of(approach))
        .log(real(larger.size) / real(smaller.size))
}

/// A share of the full width, rounded up to an eighth of a cell.
fn bar(share: f64) -> String {
    let eighths = (0..8 * BAR_CELLS)
        .filter(|&eighth| f64::from(eighth) < share * f64::from(8 * BAR_CELLS))
        .count();
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn ranking(size: usize, times: [f64; 3]) -> Ranking {
        let timing = |(approach, ns_per_call)| Timing {
            approach,
            complexity: "O(n)",
            ns_per_call,
            spread: 0.05,
            allocations: 1.5,
        };
        let results = ["a", "b", "c"].into_iter().zip(times).map(timing).collect();
        Ranking {
            name: "random",
            size,
            inputs: 5,
            results,
        }
    }

    #[test]
    fn shows_ratios_ties_and_growth() {
        let shape = [
            ranking(10, [100.0, 108.0, 200.0]),
            ranking(100, [1e3, 1.2e3, 2e4]),
        ];
        let text = anstream::adapter::strip_str(&section("toy", &shape)).to_string();
        assert_eq!(
            text,
            "\
toy · random
  n  approach     time  spread     ratio            allocs  stated  growth
 10  a          100 ns     ±5%      1.0×  ████         1.5  O(n)
     b          108 ns     ±5%  tie 1.1×  ████▍        1.5  O(n)
     c          200 ns     ±5%      2.0×  ████████     1.5  O(n)
100  a         1.00 µs     ±5%      1.0×  ▌            1.5  O(n)      1.00
     b         1.20 µs     ±5%      1.2×  ▌            1.5  O(n)      1.05
     c         20.0 µs     ±5%       20×  ████████     1.5  O(n)      2.00
"
        );
    }
}

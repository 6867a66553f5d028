//! The comparison as text: one table for each shape of input.

use crate::{
    terminal::{self, BOLD, duration},
    timing::{self, Ranking, Timing},
};

const BAR_CELLS: u8 = 8;

pub fn render(problem: &str, rankings: &[Ranking]) -> String {
    let timings = || rankings.iter().flat_map(|ranking| &ranking.results);
    let mut sections: Vec<_> = timing::shapes(rankings)
        .map(|shape| section(problem, shape))
        .collect();
    let mut key = String::from(if timings().all(|timing| timing.allocations.is_some()) {
        "Every answer was verified first."
    } else {
        "Each file was judged first."
    });
    key += " Times are medians per call.";
    if timing::shapes(rankings).any(|shape| shape.len() > 1) {
        key += " Growth is the k in time ∝ n^k between the two largest sizes.";
    }
    let mut neighbours = rankings
        .iter()
        .flat_map(|ranking| ranking.results.windows(2));
    if neighbours.any(|pair| pair[0].ties_with(&pair[1])) {
        key += " A tie is within the spread of the row above.";
    }
    if timings().any(|timing| timing.samples < 3) {
        key += " A time without a spread was too slow to repeat.";
    }
    sections.push(terminal::prose(&key));
    sections.join("\n")
}

fn section(problem: &str, shape: &[Ranking]) -> String {
    // Files have neither of the last two, and need the room for their names.
    let approaches_only = shape[0]
        .results
        .iter()
        .all(|timing| timing.allocations.is_some());
    let mut headings = vec![
        "approach", ">time", ">spread", ">ratio", "", ">allocs", "stated",
    ];
    if !approaches_only {
        headings.truncate(5);
        headings[0] = "solution";
    }
    let columns = headings.len();
    let mut title = format!("{BOLD}{problem} · {}{BOLD:#}", shape[0].name);
    if let [only] = shape {
        title.extend([format!(" · n = {} · {} inputs", only.size, only.inputs)]);
        return format!(
            "{title}\n{}",
            terminal::table(&headings, rows(only, columns))
        );
    }

    headings.insert(0, ">n");
    headings.push(">growth");
    let mut all_rows = Vec::new();
    for (index, ranking) in shape.iter().enumerate() {
        for (rank, mut row) in rows(ranking, columns).into_iter().enumerate() {
            row.insert(
                0,
                if rank == 0 {
                    ranking.size.to_string()
                } else {
                    String::new()
                },
            );
            let growth = timing::growth(shape, ranking.results[rank].who)
                .filter(|_| index + 1 == shape.len());
            row.extend(growth.map(|growth| format!("{growth:.2}")));
            all_rows.push(row);
        }
    }
    format!("{title}\n{}", terminal::table(&headings, all_rows))
}

fn rows(ranking: &Ranking, columns: usize) -> Vec<Vec<String>> {
    let results = &ranking.results;
    let (best, worst) = (
        results[0].ns_per_call,
        results[results.len() - 1].ns_per_call,
    );
    let row = |(rank, timing): (usize, &Timing)| {
        let tied = rank > 0 && results[rank - 1].ties_with(timing);
        let allocations = format!("{:.1}", timing.allocations.unwrap_or_default());
        let row = [
            timing.label.clone(),
            duration(timing.ns_per_call),
            if timing.samples < 3 {
                String::new()
            } else {
                format!("±{:.0}%", 100.0 * timing.spread)
            },
            format!(
                "{}{}",
                if tied { "tie " } else { "" },
                times(timing.ns_per_call / best)
            ),
            bar(timing.ns_per_call / worst),
            allocations.trim_end_matches(".0").to_owned(),
            timing.complexity.to_owned(),
        ];
        row[..columns].to_vec()
    };
    results.iter().enumerate().map(row).collect()
}

/// A ratio, to two digits or as a whole number.
pub fn times(ratio: f64) -> String {
    let decimals = [9.95, 0.95, 0.095]
        .iter()
        .filter(|&&below| ratio < below)
        .count();
    format!("{ratio:.decimals$}×")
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

    use crate::commands::compare::tests::ranking;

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

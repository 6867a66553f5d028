//! The comparison as text: one table for each shape of input.

use crate::{
    compare::{self, Measurement, Ranking},
    problem::Basis,
    wording::{
        layout::{BOLD, fits, prose, table, table_of_paths},
        numbers::{counted, duration, times},
    },
};

const BAR_CELLS: u8 = 8;

pub fn tables(problem: &str, rankings: &[Ranking], on_examples_only: bool) -> String {
    let mut sections: Vec<_> = compare::shapes(rankings)
        .map(|shape| section(problem, shape))
        .collect();
    sections.push(prose(&key(rankings, on_examples_only).join(" ")));
    sections.join("\n")
}

/// Explains what these tables have in them, and nothing else.
fn key(rankings: &[Ranking], on_examples_only: bool) -> Vec<&'static str> {
    let results = || rankings.iter().flat_map(|ranking| &ranking.results);
    let mut key = vec![if results().all(|result| result.allocations.is_some()) {
        "Every answer was verified first."
    } else if on_examples_only {
        "Each file has passed the examples, and was not judged on more."
    } else {
        "Each file was judged first."
    }];
    key.push("Times are medians per call.");
    if compare::shapes(rankings).any(|shape| shape.len() > 1) {
        key.push("Growth is the k in time ∝ n^k between the two largest sizes.");
    }
    let timed = || rankings.iter().map(|ranking| ranking.results.len());
    if timed().min() < timed().max() {
        key.push("An approach is left out where it would take too long.");
    }
    let mut neighbours = rankings
        .iter()
        .flat_map(|ranking| ranking.results.windows(2));
    if neighbours.any(|pair| pair[0].ties_with(&pair[1])) {
        key.push("A tie is within the spread of the row above.");
    }
    if results().any(|result| result.samples < 3) {
        key.push("A time without a spread was too slow to repeat.");
    }
    if rankings[0].basis == Basis::Examples {
        key.push("These are only the examples. To time larger inputs, give the `Problem` some `workloads`.");
    }
    key
}

fn section(problem: &str, shape: &[Ranking]) -> String {
    // Files have neither of the last two, and need the room for their names.
    let approaches_only = shape[0]
        .results
        .iter()
        .all(|result| result.allocations.is_some());
    let mut headings = vec![
        "approach", ">time", ">spread", ">ratio", "", ">allocs", "stated",
    ];
    if !approaches_only {
        headings.truncate(5);
        headings[0] = "solution";
    }
    let columns = headings.len();
    let title = format!("{BOLD}{problem} · {}{BOLD:#}", shape[0].name);
    if let [only] = shape {
        let size = if only.size == 0 {
            String::new()
        } else {
            format!(" · n = {}", only.size)
        };
        let table = fitted(headings, rows(only, columns));
        return format!("{title}{size} · {}\n{table}", counted(only.inputs, "input"));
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
            let who = ranking.results[rank].who;
            let is_last_row = shape[index + 1..]
                .iter()
                .all(|later| later.find(who).is_none());
            let growth = compare::growth(shape, who).filter(|_| is_last_row);
            row.extend(growth.map(|growth| format!("{growth:.2}")));
            all_rows.push(row);
        }
    }
    format!("{title}\n{}", fitted(headings, all_rows))
}

/// A table that would be too wide does without its bars, which only repeat the times.
fn fitted(mut headings: Vec<&str>, mut rows: Vec<Vec<String>>) -> String {
    if !fits(&table_of_paths(&headings, rows.clone()))
        && let Some(bars) = headings.iter().position(|heading| heading.is_empty())
    {
        headings.remove(bars);
        for row in &mut rows {
            row.remove(bars);
        }
    }
    table(&headings, rows)
}

fn rows(ranking: &Ranking, columns: usize) -> Vec<Vec<String>> {
    let results = &ranking.results;
    let (best, worst) = (
        results[0].ns_per_call,
        results[results.len() - 1].ns_per_call,
    );
    let row = |(rank, result): (usize, &Measurement)| {
        let tied = rank > 0 && results[rank - 1].ties_with(result);
        let allocations = format!("{:.1}", result.allocations.unwrap_or_default());
        let row = [
            result.label.clone(),
            duration(result.ns_per_call),
            if result.samples < 3 {
                String::new()
            } else {
                format!("±{:.0}%", 100.0 * result.spread)
            },
            format!(
                "{}{}",
                if tied { "tie " } else { "" },
                times(result.ns_per_call / best)
            ),
            bar(result.ns_per_call / worst),
            allocations.trim_end_matches(".0").to_owned(),
            result.complexity.to_owned(),
        ];
        row[..columns].to_vec()
    };
    results.iter().enumerate().map(row).collect()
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

    use crate::compare::made_up as ranking;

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

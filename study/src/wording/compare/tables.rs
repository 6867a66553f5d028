//! The comparison's figures: one table for each shape of input.

use problem_spec::{pick, say};

use crate::{
    compare::{self, Measurement, Ranking},
    problem::Basis,
    wording::{
        layout::{fits, table, unwrapped_table},
        numbers::{count, counted, duration, times},
    },
};

const BAR_CELLS: u8 = 8;

/// The figures on one shape of input.
pub struct ShapeTable {
    pub title: String,
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
    /// The index of the column that holds the solutions' names.
    pub label_column: usize,
}

pub fn of(problem: &str, rankings: &[Ranking]) -> Vec<ShapeTable> {
    compare::shapes(rankings)
        .map(|shape| section(problem, shape))
        .collect()
}

/// The legend under the tables. It explains only what appears in them.
pub fn key(rankings: &[Ranking], on_examples_only: bool) -> String {
    let results = || rankings.iter().flat_map(|ranking| &ranking.results);
    let mut key = vec![if results().all(|result| result.allocations.is_some()) {
        pick(
            "Every answer was verified first.",
            "모든 답이 맞는지 먼저 확인했습니다.",
        )
    } else if on_examples_only {
        pick(
            "Each file has passed the examples, and was not judged on more.",
            "각 파일은 입출력 예로만 채점했습니다.",
        )
    } else {
        pick(
            "Each file was judged first.",
            "각 파일을 먼저 채점했습니다.",
        )
    }];
    key.push(pick(
        "Times are medians per call.",
        "시간은 호출 한 번의 중앙값입니다.",
    ));
    if compare::shapes(rankings).any(|shape| shape.len() > 1) {
        key.push(pick(
            "Growth is the k in time ∝ n^k between the two largest sizes.",
            "증가율은 가장 큰 두 크기 사이에서 시간 ∝ n^k일 때의 k입니다.",
        ));
    }
    let timed = || rankings.iter().map(|ranking| ranking.results.len());
    if timed().min() < timed().max() {
        key.push(pick(
            "A solution is left out where it takes too long.",
            "너무 오래 걸리는 입력에서는 그 풀이를 뺐습니다.",
        ));
    }
    let mut neighbours = rankings
        .iter()
        .flat_map(|ranking| ranking.results.windows(2));
    if neighbours.any(|pair| pair[0].ties_with(&pair[1])) {
        key.push(pick(
            "A tie is within the spread of the row above.",
            "'비슷함'은 윗줄과의 차이가 편차 이내라는 뜻입니다.",
        ));
    }
    if results().any(|result| result.samples < 3) {
        key.push(pick(
            "A time without a spread was too slow to repeat.",
            "편차가 없는 줄은 너무 느려서 반복해 재지 못했습니다.",
        ));
    }
    if rankings[0].basis == Basis::Examples {
        key.push(pick("These are only the examples. To time larger inputs, give the `Problem` some `workloads`.", "입출력 예로만 쟀습니다. 더 큰 입력으로 재려면 `Problem` 구현에 `workloads`를 추가하세요."));
    }
    key.join(" ")
}

fn section(problem: &str, shape: &[Ranking]) -> ShapeTable {
    // Files have no count of allocations and no stated complexity, so their tables drop
    // those two columns, which leaves room for their names.
    let approaches_only = shape[0]
        .results
        .iter()
        .all(|result| result.allocations.is_some());
    let mut headings = Vec::from(pick(
        [
            "approach", ">time", ">spread", ">ratio", "", ">allocs", "stated",
        ],
        ["풀이", ">시간", ">편차", ">배율", "", ">할당", "복잡도"],
    ));
    if !approaches_only {
        headings.truncate(5);
        headings[0] = pick("solution", "풀이");
    }
    let columns = headings.len();
    let title = format!("{problem} · {}", shape[0].name);
    if let [only] = shape {
        let size = if only.size == 0 {
            String::new()
        } else {
            format!(" · n = {}", only.size)
        };
        let (number, inputs) = (count(only.inputs), counted(only.inputs, "input"));
        return ShapeTable {
            title: say!(
                "{title}{size} · {inputs}",
                "{title}{size} · 입력 {number}개"
            ),
            headings,
            rows: rows(only, columns),
            label_column: 0,
        };
    }

    headings.insert(0, ">n");
    headings.push(pick(">growth", ">증가율"));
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
    ShapeTable {
        title,
        headings,
        rows: all_rows,
        label_column: 1,
    }
}

impl ShapeTable {
    /// The table as text. If it would be too wide, it drops its bars, which only repeat
    /// the times.
    pub fn fitted(&self) -> String {
        let mut rows = self.rows.clone();
        if !fits(&unwrapped_table(&self.headings, rows.clone()))
            && let Some(bars) = self.headings.iter().position(|heading| heading.is_empty())
        {
            for row in &mut rows {
                row[bars].clear();
            }
        }
        table(&self.headings, rows)
    }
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
                if tied { pick("tie ", "비슷함 ") } else { "" },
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
        let table = section("toy", &shape);
        let text = format!("{}\n{}", table.title, table.fitted());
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

//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{COLUMNS, filter_and_sort, index_of, next_smallest};
use crate::prelude::*;

/// The bounds of each column.
const LOWEST: [usize; 4] = [1, 20_000_101, 1, 1];
const HIGHEST: [usize; 4] = [100_000, 29_991_231, 10_000, 10_000];

fn rules(check: &mut Rules, data: &[[usize; 4]], ext: &str, val_ext: usize, sort_by: &str) {
    check.length("data", data.len(), 1..=500);
    for index in 0..4 {
        check.column("data", data, index, LOWEST[index]..=HIGHEST[index]);
    }
    check.promise(
        pick(
            "data[i][1] is a real date, as yyyymmdd",
            "data[i][1]은 yyyymmdd 형태의 실제 날짜입니다",
        ),
        || data.iter().all(|row| is_date(row[1])),
    );
    check.promise("data[i][3] ≤ data[i][2]", || {
        data.iter().all(|row| row[3] <= row[2])
    });
    check.promise(
        pick(
            "ext and sort_by are each code, date, maximum or remain",
            "ext와 sort_by는 각각 code, date, maximum, remain 중 하나입니다",
        ),
        || COLUMNS.contains(&ext) && COLUMNS.contains(&sort_by),
    );
    check.promise(
        pick(
            "val_ext is within the bounds of the column ext",
            "val_ext는 ext 열의 범위 안에 있습니다",
        ),
        || (LOWEST[index_of(ext)]..=HIGHEST[index_of(ext)]).contains(&val_ext),
    );
    check.promise(
        pick(
            "some row is below val_ext in the column ext",
            "ext 열의 값이 val_ext보다 작은 행이 있습니다",
        ),
        || data.iter().any(|row| row[index_of(ext)] < val_ext),
    );
    check.promise(
        pick(
            "the column sort_by has no repeats",
            "sort_by 열에는 중복이 없습니다",
        ),
        || {
            let mut keys = HashSet::new();
            data.iter().all(|row| keys.insert(row[index_of(sort_by)]))
        },
    );
    check.assume(
        pick(
            "if ext is date, val_ext is a real date too",
            "ext가 date이면 val_ext도 실제 날짜입니다",
        ),
        || ext != "date" || is_date(val_ext),
    );
}

fn is_date(date: usize) -> bool {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day)
}

fn days_in(year: usize, month: usize) -> usize {
    let is_leap = year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    match month {
        2 => 28 + usize::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

const EXAMPLES: &[Example] = &[(
    r#"[[1, 20300104, 100, 80], [2, 20300804, 847, 37], [3, 20300401, 10, 8]], "date", 20300501, "remain""#,
    "[[3, 20300401, 10, 8], [1, 20300104, 100, 80]]",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[[1, 20240101, 5, 1], [2, 20240102, 5, 2]], "code", 2, "date""#,
            about: pick(
                "One row has exactly `val_ext`, and so is left out.",
                "값이 `val_ext`와 정확히 같은 행이 있고, 이 행은 뽑지 않습니다.",
            ),
        },
        Trap {
            input: r#"[[1, 20240101, 10, 1], [2, 20240102, 9, 2]], "remain", 3, "maximum""#,
            about: pick(
                "The keys 9 and 10 have one order as numbers and another as text.",
                "정렬 기준인 9와 10은 수로 비교할 때와 문자열로 비교할 때 순서가 다릅니다.",
            ),
        },
        Trap {
            input: r#"[[7, 20240301, 5, 1], [7, 20240229, 5, 1]], "maximum", 6, "date""#,
            about: pick(
                "Two rows are alike in all but the column to sort by, even in their code.",
                "두 행이 정렬 기준만 다르고, 코드 번호를 비롯한 나머지 값은 모두 같습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let (tested, key) = (rng.usize(..4), rng.usize(..4));
    let data = table(n, key, rng);
    // The bound is often a value of the table, so that some row just misses it.
    let mut bounds: Vec<usize> = data.iter().map(|row| row[tested]).collect();
    let least = *bounds.iter().min().expect("a row");
    bounds.extend([table(1, key, rng)[0][tested], HIGHEST[tested]]);
    bounds.retain(|&bound| bound > least);
    if bounds.is_empty() {
        return random(n, rng);
    }
    (
        data,
        COLUMNS[tested].into(),
        rng.one_of(&bounds),
        COLUMNS[key].into(),
    )
}

/// Rows that all differ in the column `key`.
fn table(n: usize, key: usize, rng: &mut Rng) -> Vec<[usize; 4]> {
    let last_code = rng.ceiling(n, HIGHEST[0]).max(2 * n);
    let largest_stock = rng.ceiling(n, HIGHEST[2]).max(2 * n);
    let (first_year, last_year) = rng.one_of(&[(2000, 2001), (2998, 2999), (2000, 2999)]);
    let (mut rows, mut keys) = (Vec::new(), HashSet::new());
    while rows.len() < n {
        let (year, month) = (rng.usize(first_year..=last_year), rng.usize(1..=12));
        let date = year * 10_000 + month * 100 + rng.usize(1..=days_in(year, month));
        let maximum = rng.usize(1..=largest_stock);
        let row = [
            rng.usize(1..=last_code),
            date,
            maximum,
            rng.usize(1..=maximum),
        ];
        if keys.insert(row[key]) {
            rows.push(row);
        }
    }
    rows
}

/// Every row is kept, and they come in reverse order, from the largest values down.
fn all_reversed(n: usize, _: &mut Rng) -> Input {
    let row = |place: usize| [100_000 - place, 29_991_230, 10_000, 10_000 - place];
    (
        (0..n).map(row).collect(),
        "date".into(),
        HIGHEST[1],
        "code".into(),
    )
}

classic! {
    number: 250_121;
    title: "[PCCE 기출문제] 10번 / 데이터 분석";
    level: 1;
    solution(data: Vec<[usize; 4]>, ext: String, val_ext: usize, sort_by: String) -> Vec<[usize; 4]>;
    approaches: [next_smallest, filter_and_sort];
    exam_exponent: Some(1);
    size: data.len(), in 1..=500;
    shapes: [all_reversed];
    draws: |n| if n <= 12 { 150 } else { 10 };
}

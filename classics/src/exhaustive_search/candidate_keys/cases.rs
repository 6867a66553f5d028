//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashMap;

use super::{drop_each_column, subsets_first};
use crate::prelude::*;

fn rules(check: &mut Rules, relation: &[Vec<String>]) {
    let values = || relation.iter().flatten();
    check.length("relation", relation.len(), 1..=20);
    check.lengths("relation[i]", relation.iter().map(Vec::len), 1..=8);
    check.promise(
        pick(
            "relation is a rectangle",
            "relation의 모든 행은 길이가 같습니다",
        ),
        || relation.iter().all(|row| row.len() == relation[0].len()),
    );
    check.letters("relation[i][j]", values(), &format!("{LOWER}{DIGITS}"));
    check.lengths("relation[i][j]", values().map(String::len), 1..=8);
    check.distinct("relation", relation);
    // A single row is told apart by no columns at all, and the statement does not say
    // whether that is a key.
    check.assume(
        pick("there are at least two rows", "행은 두 개 이상입니다"),
        || relation.len() >= 2,
    );
}

const EXAMPLES: &[Example] = &[(
    r#"[["100", "ryan", "music", "2"], ["200", "apeach", "math", "2"], ["300", "tube", "computer", "3"], ["400", "con", "computer", "4"], ["500", "muzi", "music", "3"], ["600", "apeach", "music", "2"]]"#,
    "2",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[["a", "x", "1"], ["a", "y", "2"], ["b", "z", "1"], ["b", "x", "2"]]"#,
            about: pick(
                "Every two columns are a key, so the keys overlap.",
                "어느 두 열을 골라도 후보키이므로 후보키끼리 열이 겹칩니다.",
            ),
        },
        Trap {
            input: r#"[["a", "x", "1"], ["a", "x", "2"], ["b", "x", "1"]]"#,
            about: pick(
                "The only key is the first column with the last, and another column lies between them.",
                "첫 열과 마지막 열의 묶음이 유일한 후보키이고, 그 사이에 다른 열이 있습니다.",
            ),
        },
        Trap {
            input: r#"[["a", "aa"], ["aa", "a"], ["a", "a"]]"#,
            about: pick(
                "Two different rows read the same if their values are written without a break.",
                "서로 다른 두 행의 값을 구분자 없이 이어 쓰면 같은 문자열이 됩니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let values = match rng.usize(..8) {
        0 => ["1", "11", "01", "111", "0"],
        1 => ["const", "ructor", "zzzzzzzz", "99999999", "a0"],
        _ => ["a", "b", "c", "d", "e"],
    };
    let widest = rng.one_of(&[3, 4, 5, 8]);
    let width = rng.usize(1..=widest);
    let mut kinds = rng.list(width, 1..=values.len());
    // One column gets more values until there are enough different rows.
    let roomy = rng.usize(..width);
    while kinds.iter().product::<usize>() < n {
        kinds[roomy] += 1;
    }
    let value = |kind: usize| {
        values
            .get(kind)
            .map_or_else(|| format!("x{kind}"), |&value| value.into())
    };
    let mut relation: Input = Vec::new();
    while relation.len() < n {
        let row = kinds
            .iter()
            .map(|&kinds| value(rng.usize(..kinds)))
            .collect();
        if !relation.contains(&row) {
            relation.push(row);
        }
    }
    relation
}

/// Each row differs from the first in one place, so a key needs as many columns as can be.
fn widest_key(n: usize, _: &mut Rng) -> Input {
    let mut relation = vec![vec![String::from("0"); 8]; n];
    for row in 1..n {
        relation[row][row % 8] = row.to_string();
    }
    relation
}

/// Eight columns with few values each, which make dozens of keys.
fn many_keys(n: usize, rng: &mut Rng) -> Input {
    // A row is a number of seven digits in base 4, and a check digit.
    let row = |number: usize| {
        let digits = (0..7).map(|place| number >> (2 * place) & 3);
        digits
            .chain([number % 5])
            .map(|digit| digit.to_string())
            .collect()
    };
    rng.distinct(n, 0..=16_383).into_iter().map(row).collect()
}

/// Whether, in some set of columns, different rows read the same when joined without a break.
fn is_ambiguous_when_joined(relation: &[Vec<String>]) -> bool {
    let width = relation[0].len();
    (1..1 << width).any(|set| {
        let mut seen = HashMap::new();
        relation.iter().any(|row| {
            let columns = (0..width).filter(|column| set >> column & 1 == 1);
            let values: Vec<&str> = columns.map(|column| row[column].as_str()).collect();
            let earlier = seen.insert(values.concat(), values.clone());
            earlier.is_some_and(|earlier| earlier != values)
        })
    })
}

classic! {
    number: 42890;
    title: "후보키";
    level: 2;
    solution(relation: Vec<Vec<String>>) -> usize;
    approaches: [drop_each_column, subsets_first];
    exam_exponent: Some(1);
    size: relation.len(), in 2..=20;
    shapes: [widest_key, many_keys];
    draws: |n| if n <= 6 { 200 } else { 40 };
    untested_by_site: is_ambiguous_when_joined(relation);
}

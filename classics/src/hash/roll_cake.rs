//! # 132265 · 롤케이크 자르기 · level 2
//!
//! `topping` lists the kinds of topping along a cake. A cut between two toppings is
//! fair if both pieces have equally many different kinds. Return the number of fair
//! cuts.
//!
//! `topping`은 롤케이크에 한 줄로 놓인 토핑의 종류입니다. 두 조각에 올라간 토핑의 가짓수가
//! 같도록 토핑 사이를 한 번 자르는 방법의 수를 구합니다.

use std::collections::{HashMap, HashSet};

use crate::prelude::*;

/// Make every cut, and count the kinds on both pieces afresh.
///
/// O(n²) time, O(n) space.
fn every_cut(topping: &[usize]) -> usize {
    let kinds = |piece: &[usize]| piece.iter().collect::<HashSet<_>>().len();
    (1..topping.len())
        .filter(|&cut| kinds(&topping[..cut]) == kinds(&topping[cut..]))
        .count()
}

/// Move the knife from left to right, handing over one topping at a time.
///
/// Two neighbouring cuts differ by one topping. The left piece only gains, so a set
/// will do. The right piece loses, and must know when the last of a kind has gone,
/// so it needs counts.
///
/// O(n) time, O(n) space.
fn move_the_knife(topping: &[usize]) -> usize {
    let mut left = HashSet::new();
    let mut right: HashMap<usize, usize> = HashMap::new();
    for &kind in topping {
        *right.entry(kind).or_default() += 1;
    }
    let mut fair_cuts = 0;
    for &kind in topping {
        left.insert(kind);
        match right[&kind] {
            1 => right.remove(&kind),
            count => right.insert(kind, count - 1),
        };
        if left.len() == right.len() {
            fair_cuts += 1;
        }
    }
    fair_cuts
}

fn rules(check: &mut Rules, topping: &[usize]) {
    check.length("topping", topping.len(), 1..=1_000_000);
    check.each("topping[i]", topping, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 1, 3, 1, 4, 1, 2]", "2"), ("[1, 2, 3, 1, 4]", "0")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 1, 1]",
        english: "Every cut is fair, the first and the last too.",
        korean: "맨 앞과 맨 뒤를 포함해 어디를 잘라도 공평합니다.",
    },
    Trap {
        input: "[1]",
        english: "With one topping there is nowhere to cut.",
        korean: "토핑이 하나이면 자를 곳이 없습니다.",
    },
    Trap {
        input: "[1, 10000]",
        english: "The highest kind is 10,000, so an array of counts needs 10,001 places.",
        korean: "토핑 번호가 10,000까지이므로 개수를 세는 배열은 10,001칸이어야 합니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let kinds = rng.ceiling(n / 2, 10_000);
    rng.list(n, 1..=kinds)
}

/// Nearly every cut is fair, so walking outwards from one of them takes long.
fn few_kinds(n: usize, rng: &mut Rng) -> Input {
    rng.list(n, 1..=3)
}

classic! {
    solution(topping: Vec<usize>) -> usize;
    approaches: [every_cut if topping.len() <= 1000, move_the_knife];
    size: topping.len(), in 1..=1_000_000;
    shapes: [few_kinds];
}

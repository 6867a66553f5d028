//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_game, two_longest_cycles};
use crate::prelude::*;

fn rules(check: &mut Rules, cards: &[usize]) {
    check.length("cards", cards.len(), 2..=100);
    check.each("cards[i]", cards, up_to("cards.length", 1..=cards.len()));
    check.distinct("cards", cards);
}

const EXAMPLES: &[Example] = &[("[8, 6, 3, 7, 2, 5, 1, 4]", "12")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[2, 3, 1]",
            about: pick(
                "The first round opens every box, wherever it starts.",
                "어느 상자에서 시작해도 첫 그룹에 모든 상자가 들어갑니다.",
            ),
        },
        Trap {
            input: "[2, 1, 4, 3]",
            about: pick(
                "The two largest groups have the same size.",
                "가장 큰 두 그룹의 크기가 같습니다.",
            ),
        },
        Trap {
            input: "[1, 2]",
            about: pick(
                "Each box holds its own number, and so is a group by itself.",
                "상자마다 자기 번호가 들어 있어서 상자 하나가 그룹 하나입니다.",
            ),
        },
        Trap {
            input: "[1, 3, 2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 4]",
            about: pick(
                "The groups have 1, 2 and 10 boxes: the first is the smallest, and one size has two digits.",
                "그룹의 크기가 1, 2, 10입니다. 첫 그룹이 가장 작고, 크기가 두 자리 수인 그룹도 있습니다.",
            ),
        },
    ]
}

/// Shuffles the boxes, and joins them into cycles of these lengths.
fn with_cycles(lengths: &[usize], rng: &mut Rng) -> Input {
    let mut cards = vec![0; lengths.iter().sum()];
    let mut boxes = rng.shuffled(1..=cards.len());
    for length in lengths {
        let cycle = boxes.split_off(boxes.len() - length);
        for (index, number) in cycle.iter().enumerate() {
            cards[number - 1] = cycle[(index + 1) % length];
        }
    }
    cards
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let longest = rng.one_of(&[3, n / 2, n, n]);
    let (mut lengths, mut left) = (Vec::new(), n);
    while left > 0 {
        let length = rng.usize(1..=longest.min(left));
        lengths.push(length);
        left -= length;
    }
    with_cycles(&lengths, rng)
}

/// The highest score.
fn two_halves(n: usize, rng: &mut Rng) -> Input {
    with_cycles(&[n / 2, n - n / 2], rng)
}

/// The longest round.
fn one_cycle(n: usize, rng: &mut Rng) -> Input {
    with_cycles(&[n], rng)
}

/// The most groups.
fn own_numbers(n: usize, _: &mut Rng) -> Input {
    (1..=n).collect()
}

classic! {
    number: 131_130;
    title: "혼자 놀기의 달인";
    level: 2;
    solution(cards: Vec<usize>) -> usize;
    approaches: [every_game, two_longest_cycles];
    exam_exponent: Some(1);
    size: cards.len(), in 2..=100;
    shapes: [two_halves, one_cycle, own_numbers];
}

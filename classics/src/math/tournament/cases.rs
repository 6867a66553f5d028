//! The rules of the input, and the inputs that solutions are tried on.

use super::{halve_both, highest_differing_bit, play_it_out};
use crate::prelude::*;

fn rules(check: &mut Rules, players: usize, a: usize, b: usize) {
    check.value("n", players, 2..=1 << 20);
    check.promise(
        pick("n is a power of 2", "n은 2의 거듭제곱입니다"),
        || players.is_power_of_two(),
    );
    check.value("a", a, up_to("n", 1..=players));
    check.value("b", b, up_to("n", 1..=players));
    check.promise(pick("a and b differ", "a와 b는 서로 다릅니다"), || a != b);
}

const EXAMPLES: &[Example] = &[("8, 4, 7", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, 2, 3",
            about: pick(
                "The two numbers are neighbours, but in different matches.",
                "두 번호가 이웃하지만 서로 다른 경기에 속합니다.",
            ),
        },
        Trap {
            input: "8, 6, 5",
            about: pick(
                "`a` is the higher number, and the two meet at once.",
                "`a`가 `b`보다 크고, 두 사람은 첫 라운드에서 바로 만납니다.",
            ),
        },
    ]
}

fn random(rounds: usize, rng: &mut Rng) -> Input {
    // Counted from 0, the highest bit in which two players differ gives their round.
    let (a, round) = (rng.usize(..1 << rounds), rng.usize(1..=rounds));
    let b = a ^ rng.usize(1 << (round - 1)..1 << round);
    (1 << rounds, a + 1, b + 1)
}

/// Neighbours who meet only in the final.
fn across_the_middle(rounds: usize, _: &mut Rng) -> Input {
    let players = 1 << rounds;
    (players, players / 2 + 1, players / 2)
}

/// The lowest number and the highest.
fn first_and_last(rounds: usize, _: &mut Rng) -> Input {
    (1 << rounds, 1, 1 << rounds)
}

classic! {
    number: 12985;
    title: "예상 대진표";
    level: 2;
    solution(n: usize, a: usize, b: usize) -> usize;
    approaches: [play_it_out, highest_differing_bit, halve_both];
    exam_exponent: Some(1);
    size: n.ilog2() as usize, in 1..=20;
    size_name: pick("rounds", "라운드 수");
    shapes: [across_the_middle, first_and_last];
    draws: |rounds| if rounds <= 12 { 200 } else { 5 };
}

//! The rules of the input, and the inputs that solutions are tried on.

use super::{locate_each_digit, write_out_and_pick};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, t: usize, m: usize, p: usize) {
    check.value("n", n, 2..=16);
    check.value("t", t, 1..=1000);
    check.value("m", m, 2..=100);
    check.value("p", p, up_to("m", 1..=m));
}

const EXAMPLES: &[Example] = &[
    ("2, 4, 2, 1", r#""0111""#),
    ("16, 16, 2, 1", r#""02468ACE11111111""#),
    ("16, 16, 2, 2", r#""13579BDF01234567""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "11, 6, 2, 1",
            about: pick(
                "The base is between 10 and 16, and the player has to say the digit ten.",
                "진법이 10과 16 사이이고, 10을 나타내는 숫자를 말해야 합니다.",
            ),
        },
        Trap {
            input: "3, 3, 3, 3",
            about: pick(
                "The player is the last of the circle, so `p` equals `m`.",
                "순서가 맨 마지막이어서 `p`와 `m`이 같습니다.",
            ),
        },
        Trap {
            input: "2, 1, 8, 8",
            about: pick(
                "The only turn that is asked for comes in the middle of a number.",
                "구해야 하는 단 한 번의 차례가 한 수를 말하는 도중에 돌아옵니다.",
            ),
        },
        Trap {
            input: "2, 1, 2, 1",
            about: pick(
                "Only the very first turn of the game is asked for.",
                "게임의 맨 첫 차례만 구합니다.",
            ),
        },
    ]
}

fn random(t: usize, rng: &mut Rng) -> Input {
    let most_players = rng.one_of(&[3, 5, 10, 100]);
    let players = rng.usize(2..=most_players);
    let anyone = rng.usize(1..=players);
    let player = rng.one_of(&[1, players, anyone, anyone]);
    (rng.usize(2..=16), t, players, player)
}

/// The most turns, with the longest numbers.
fn binary_crowd(t: usize, _: &mut Rng) -> Input {
    (2, t, 100, 100)
}

/// The most turns, with the most numbers.
fn hexadecimal_crowd(t: usize, _: &mut Rng) -> Input {
    (16, t, 100, 100)
}

classic! {
    number: 17687;
    title: "[3차] n진수 게임";
    level: 2;
    solution(n: usize, t: usize, m: usize, p: usize) -> String;
    approaches: [locate_each_digit, write_out_and_pick];
    exam_exponent: Some(1);
    size: t, in 1..=1000;
    shapes: [binary_crowd, hexadecimal_crowd];
    timed_up_to: 100;
    draws: |t| if t <= 12 { 200 } else { 20 };
}

//! The rules of the input, and the inputs that solutions are tried on.

use super::{hours_far_apart, queue_of_servers, running_count};
use crate::prelude::*;

fn rules(check: &mut Rules, players: &[usize], m: usize, k: usize) {
    check.promise("players.length = 24", || players.len() == 24);
    check.each("players[i]", players, 0..=1000);
    check.value("m", m, 1..=1000);
    check.value("k", k, 1..=24);
}

const EXAMPLES: &[Example] = &[
    (
        "[0, 2, 3, 3, 1, 2, 0, 0, 0, 0, 4, 2, 0, 6, 0, 4, 2, 13, 3, 5, 10, 0, 1, 5], 3, 5",
        "7",
    ),
    (
        "[0, 0, 0, 10, 0, 12, 0, 15, 0, 1, 0, 1, 0, 0, 0, 5, 0, 0, 11, 0, 8, 0, 0, 0], 5, 1",
        "11",
    ),
    (
        "[0, 0, 0, 0, 0, 2, 0, 0, 0, 1, 0, 5, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1], 1, 1",
        "12",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[3, 7, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 3, 2",
            about: pick(
                "The server of hour 0 stops just as hour 2 needs it, while that of hour 1 runs on.",
                "0시에 증설한 서버는 2시에 반납되어 쓸 수 없고, 1시에 증설한 서버는 아직 운영 중입니다.",
            ),
        },
        Trap {
            input: "[2, 3, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 3, 1",
            about: pick(
                "The hours have 1 fewer than `m` players, exactly `m`, and 1 fewer than twice `m`.",
                "이용자가 차례로 `m`보다 한 명 적고, 정확히 `m`명이고, `m`의 두 배보다 한 명 적습니다.",
            ),
        },
        Trap {
            input: "[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2], 1, 24",
            about: pick(
                "The first server runs all day, and one that is added in the last hour runs far past midnight.",
                "첫 서버는 하루 종일 운영되고, 23시에 증설한 서버는 자정을 한참 넘겨 운영됩니다.",
            ),
        },
        Trap {
            input: "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 1, 1",
            about: pick("Nobody plays all day.", "하루 종일 이용자가 없습니다."),
        },
    ]
}

/// Here n is the number of hours in which anybody plays.
fn random(n: usize, rng: &mut Rng) -> Input {
    let largest_m = rng.one_of(&[1, 3, 5, 10, 1000]);
    let m = rng.usize(1..=largest_m);
    let most = rng.one_of(&[2 * m, 4 * m, 6 * m, 1000]).min(1000);
    let mut players = vec![0; 24];
    for hour in rng.distinct(n, 0..=23) {
        players[hour] = rng.usize(1..=most);
    }
    let longest = rng.one_of(&[3, 8, 24]);
    (players, m, rng.usize(1..=longest))
}

/// The largest answer: every player needs a new server every hour.
fn a_server_each(n: usize, _: &mut Rng) -> Input {
    ([vec![1000; n], vec![0; 24 - n]].concat(), 1, 1)
}

/// The largest `m`, which the players reach or miss by one.
fn largest_servers(n: usize, rng: &mut Rng) -> Input {
    ([vec![0; 24 - n], rng.list(n, 999..=1000)].concat(), 1000, 2)
}

classic! {
    number: 389_479;
    title: "서버 증설 횟수";
    level: 2;
    solution(players: Vec<usize>, m: usize, k: usize) -> usize;
    approaches: [hours_far_apart, queue_of_servers, running_count];
    exam_exponent: Some(1);
    size: players.iter().filter(|&&playing| playing > 0).count(), in 1..=24;
    size_name: pick("hours with players", "이용자가 있는 시간대의 수");
    shapes: [a_server_each, largest_servers];
    draws: |_| 100;
}

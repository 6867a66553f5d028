//! # 12985 · 예상 대진표 · level 2
//!
//! In a knockout of `n` players, 1 meets 2, 3 meets 4, and so on. The winners are
//! numbered from 1 again in the same order. If players `a` and `b` win until they meet,
//! return the round in which they do.
//!
//! `n`명의 토너먼트에서 1번과 2번, 3번과 4번이 차례로 겨루고, 이긴 사람은 순서대로 1번부터 다시
//! 번호를 받습니다. `a`번과 `b`번이 계속 이긴다면 몇 번째 라운드에서 만나는지 구합니다.

use crate::prelude::*;

/// Play every match of every round.
///
/// O(n) time, O(n) space.
fn play_it_out(players: usize, a: usize, b: usize) -> usize {
    let mut field: Vec<usize> = (1..=players).collect();
    let mut round = 1;
    while !field.chunks(2).any(|two| two == [a, b] || two == [b, a]) {
        let winner = |two: &[usize]| {
            if [a, b].contains(&two[1]) {
                two[1]
            } else {
                two[0]
            }
        };
        field = field.chunks(2).map(winner).collect();
        round += 1;
    }
    round
}

/// Halve both numbers, rounding up, until they are the same.
///
/// Players 2m - 1 and 2m play match m, and its winner is number m in the next round. So
/// two players have met exactly when they would get the same number.
///
/// O(log n) time, O(1) space.
fn halve_both(_players: usize, mut a: usize, mut b: usize) -> usize {
    let mut rounds = 0;
    while a != b {
        (a, b) = (a.div_ceil(2), b.div_ceil(2));
        rounds += 1;
    }
    rounds
}

fn rules(check: &mut Rules, players: usize, a: usize, b: usize) {
    check.value("n", players, 2..=1 << 20);
    check.promise(
        "n is a power of 2",
        "n은 2의 거듭제곱입니다",
        || players.is_power_of_two(),
    );
    check.value("a", a, up_to("n", 1..=players));
    check.value("b", b, up_to("n", 1..=players));
    check.promise("a and b differ", "a와 b는 서로 다릅니다", || a != b);
}

const EXAMPLES: &[Example] = &[("8, 4, 7", "3")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "4, 2, 3",
        english: "The two numbers are neighbours, but in different matches.",
        korean: "두 번호가 이웃하지만 서로 다른 경기에 속합니다.",
    },
    Trap {
        input: "8, 6, 5",
        english: "`a` is the higher number, and the two meet at once.",
        korean: "`a`가 `b`보다 크고, 두 사람은 첫 라운드에서 바로 만납니다.",
    },
];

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
    solution(n: usize, a: usize, b: usize) -> usize;
    approaches: [play_it_out, halve_both];
    size: n.ilog2() as usize, in 1..=20;
    shapes: [across_the_middle, first_and_last];
    draws: |rounds| if rounds <= 12 { 200 } else { 5 };
}

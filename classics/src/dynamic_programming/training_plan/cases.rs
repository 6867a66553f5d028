//! The rules of the input, and the inputs that solutions are tried on.

use super::{dijkstra, table_of_skills, tick_by_tick};
use crate::prelude::*;

fn rules(check: &mut Rules, alp: usize, cop: usize, problems: &[[usize; 5]]) {
    check.value("alp", alp, 0..=150);
    check.value("cop", cop, 0..=150);
    check.length("problems", problems.len(), 1..=100);
    check.column("problems", problems, 0, 0..=150);
    check.column("problems", problems, 1, 0..=150);
    check.column("problems", problems, 2, 0..=30);
    check.column("problems", problems, 3, 0..=30);
    check.column("problems", problems, 4, 1..=100);
}

const EXAMPLES: &[Example] = &[
    ("10, 10, [[10, 15, 2, 1, 2], [20, 20, 3, 3, 4]]", "15"),
    (
        "0, 0, [[0, 0, 2, 1, 2], [4, 5, 3, 1, 2], [4, 11, 4, 0, 2], [10, 4, 0, 4, 2]]",
        "13",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "5, 0, [[2, 3, 1, 1, 1]]",
            about: pick(
                "One skill starts above all that is asked for, and the other below.",
                "한 능력은 처음부터 필요한 것보다 높고, 다른 능력은 모자랍니다.",
            ),
        },
        Trap {
            input: "0, 0, [[0, 0, 5, 5, 1], [3, 3, 0, 0, 1]]",
            about: pick(
                "The quickest plan ends with more skill than is needed.",
                "가장 빠른 방법을 따르면 능력이 필요한 것보다 높아집니다.",
            ),
        },
        Trap {
            input: "150, 150, [[0, 0, 0, 0, 1]]",
            about: pick(
                "Every problem can be solved from the start, with the highest skills that there are.",
                "두 능력이 모두 최댓값이어서 처음부터 모든 문제를 풀 수 있습니다.",
            ),
        },
        Trap {
            input: "0, 0, [[0, 0, 30, 2, 1], [1, 150, 0, 0, 1]]",
            about: pick(
                "On the quickest way to a coding skill of 150, the other skill rises to 2,250.",
                "코딩력을 가장 빨리 150으로 올리는 동안 알고력은 2,250까지 오릅니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // The work grows with the square of the skills, so high ones are rare.
    let hardest = if rng.one_in(50) {
        150
    } else {
        rng.one_of(&[3, 6, 6, 10, 20])
    };
    let richest = rng.one_of(&[2, 3, 5, 5, 30]);
    let longest = rng.one_of(&[1, 3, 3, 5, 10, 100]);
    let problem = |_| {
        // Without easy problems, there would be little to do but study.
        let asked = rng.one_of(&[hardest / 3, hardest]);
        [
            rng.usize(0..=asked),
            rng.usize(0..=asked),
            rng.usize(0..=richest),
            rng.usize(0..=richest),
            rng.usize(1..=longest),
        ]
    };
    let problems = (0..n).map(problem).collect();
    let [alp, cop] = [(); 2].map(|()| {
        let most = rng.one_of(&[0, hardest / 3, hardest / 3, hardest, hardest + 3]);
        rng.usize(0..=most.min(150))
    });
    (alp, cop, problems)
}

/// All but the last problem are open from the start, and each takes about as long as
/// studying for the same gain, so a search can rule out few of them.
fn all_open(n: usize, rng: &mut Rng) -> Input {
    let problem = |_| {
        let (alp_rwd, cop_rwd) = (rng.usize(1..=30), rng.usize(1..=30));
        [
            0,
            0,
            alp_rwd,
            cop_rwd,
            alp_rwd + cop_rwd + rng.usize(0..=2) - 1,
        ]
    };
    let mut problems: Vec<_> = (1..n).map(problem).collect();
    problems.push([150, 150, 30, 30, 100]);
    (0, 0, problems)
}

/// The largest answer, 300: nothing can be solved before the goal.
fn only_study(n: usize, _: &mut Rng) -> Input {
    (0, 0, vec![[150, 150, 30, 30, 100]; n])
}

/// Whether there are few enough plans to list the skills of them all.
fn is_small(problems: &[[usize; 5]]) -> bool {
    problems.len() <= 6
        && problems
            .iter()
            .all(|problem| problem[0].max(problem[1]) <= 10)
}

classic! {
    number: 118_668;
    title: "코딩 테스트 공부";
    level: 3;
    has_efficiency_tests: true;
    solution(alp: usize, cop: usize, problems: Vec<[usize; 5]>) -> usize;
    approaches: [tick_by_tick if is_small(problems), dijkstra, table_of_skills];
    exam_exponent: Some(1);
    size: problems.len(), in 1..=100;
    shapes: [all_open, only_study];
    timed_up_to: 20;
    draws: |n| if n <= 6 { 120 } else { 150 / n };
}

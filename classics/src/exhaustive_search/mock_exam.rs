//! # 42840 · 모의고사 · level 1
//!
//! Three students guess their way through an exam, each repeating a pattern:
//! `12345`, `21232425` and `3311224455`. `answers` holds the right answers. Return
//! the numbers of the students with the highest score, lowest first.
//!
//! 세 학생이 각각 `12345`, `21232425`, `3311224455`를 되풀이하며 답을 찍습니다. `answers`가
//! 정답일 때, 가장 많이 맞힌 학생의 번호를 오름차순으로 구합니다.

use crate::prelude::*;

/// Work each guess out from the question's index, by a formula for each student.
///
/// O(n) time, O(1) space.
fn guess_by_formula(answers: &[usize]) -> Vec<usize> {
    let mut scores = [0; 3];
    for (question, &answer) in answers.iter().enumerate() {
        let guesses = [
            question % 5 + 1,
            if question % 2 == 0 {
                2
            } else {
                [1, 3, 4, 5][question / 2 % 4]
            },
            [3, 1, 2, 4, 5][question / 2 % 5],
        ];
        for (score, guess) in scores.iter_mut().zip(guesses) {
            *score += usize::from(guess == answer);
        }
    }
    let is_unbeaten = |student: &usize| scores.iter().all(|&other| other <= scores[student - 1]);
    (1..=3).filter(is_unbeaten).collect()
}

/// Repeat each pattern beside the answers, and count where they agree.
///
/// The patterns differ in length, so each must start over by itself. The best score
/// has to be known before anyone is chosen, since several students may have it.
///
/// O(n) time, O(1) space.
fn cycle_patterns(answers: &[usize]) -> Vec<usize> {
    let patterns: [&[usize]; 3] = [
        &[1, 2, 3, 4, 5],
        &[2, 1, 2, 3, 2, 4, 2, 5],
        &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
    ];
    let scores = patterns.map(|pattern| {
        let marked = pattern.iter().cycle().zip(answers);
        marked.filter(|(guess, answer)| guess == answer).count()
    });
    let best = scores.into_iter().max();
    (1..=3)
        .filter(|student| Some(scores[student - 1]) == best)
        .collect()
}

fn rules(check: &mut Rules, answers: &[usize]) {
    check.length("answers", answers.len(), 0..=10_000);
    check.each("answers[i]", answers, 1..=5);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 4, 5]", "[1]"), ("[1, 3, 2, 4, 2]", "[1, 2, 3]")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[2, 3]",
        english: "Two of the three students tie for the highest score.",
        korean: "세 명 중 두 명이 공동 1등입니다.",
    },
    Trap {
        input: "[5]",
        english: "Nobody is right, so all three tie with a score of 0.",
        korean: "아무도 맞히지 못해서 세 명 모두 0점으로 공동 1등입니다.",
    },
    Trap {
        input: "[5, 5, 5, 5, 4, 5, 5, 1, 2, 1, 3, 3]",
        english: "The exam is longer than any pattern, and each starts over at its own length.",
        korean: "문제 수가 찍는 규칙의 길이보다 많고, 규칙마다 되풀이되는 주기가 다릅니다.",
    },
    Trap {
        input: "[]",
        english: "There are no questions, so all three tie with a score of 0.",
        korean: "문제가 하나도 없어서 세 명 모두 0점으로 공동 1등입니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    rng.list(n, 1..=5)
}

/// All three score alike, and too high for Java's `==` on `Integer`.
fn high_tie(n: usize, _: &mut Rng) -> Input {
    // Every pattern comes round in 40 questions, and in these each student scores 2.
    let answers = "1324231112414213121141421311114142141111";
    let digits = answers.bytes().map(|digit| usize::from(digit - b'0'));
    digits.cycle().take(n).collect()
}

classic! {
    solution(answers: Vec<usize>) -> Vec<usize>;
    approaches: [guess_by_formula, cycle_patterns];
    size: answers.len(), in 1..=10_000;
    shapes: [high_tie];
}

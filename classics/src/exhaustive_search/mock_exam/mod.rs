//! # Mock exam
//!
//! Three students guess their way through an exam, each repeating a pattern:
//! `12345`, `21232425` and `3311224455`. `answers` holds the right answers. Return
//! the numbers of the students with the highest score, lowest first.
//!
//! ## Hints
//!
//! 1. There are at most 10,000 questions and only three students. Without writing out all
//!    the guesses, can you tell what the second student puts for question 100?
//!
//! 2. A pattern starts over at its own length, so the guess at index i is
//!    `pattern[i % length]`. Mark every answer for each student, find the best score, and
//!    then collect all who have it.
//!
//! ## Which to use
//!
//! Write `cycle-patterns`, where the patterns are plain data. `guess-by-formula` is as
//! quick, but needs a new formula for each student.

pub mod cases;

/// Work each guess out from the question's index, by a formula for each student.
///
/// The first counts from 1 to 5. The second puts 2 at even indices, and 1, 3, 4, 5
/// between them. The third says each of 3, 1, 2, 4, 5 twice.
///
/// O(n) time, O(1) space, where n is the number of questions.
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
/// O(n) time, O(1) space, where n is the number of questions.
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

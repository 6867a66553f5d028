//! # Personality test
//!
//! A personality is one letter from each of the pairs `RT`, `CF`, `JM` and `AN`, in that
//! order. Question `survey[i]` is one of these pairs, either way round, and its answer
//! `choices[i]` is from 1 to 7. Answers 1, 2 and 3 give 3, 2 and 1 points to the question's
//! first letter; 5, 6 and 7 give 1, 2 and 3 to its second; 4 gives none. Return the
//! personality: of each pair the letter with more points, or on a tie the alphabetically first.
//!
//! ## Hints
//!
//! 1. With at most 1,000 questions, any method is quick enough. Eight kinds of question and
//!    seven answers make 56 cases. What does an answer's distance from 4 tell you?
//!
//! 2. That distance is the number of points, and the side of 4 says which letter gets them.
//!    Add them up in a map from letter to points, and then compare each of the four pairs.
//!
//! ## Which to use
//!
//! Write `points-by-letter`, which never has to ask which way round a question is.
//! `balance-by-pair` is as quick, but its sign is easy to get backwards.

pub mod cases;

use std::{cmp::Ordering, collections::HashMap};

/// Keep one number for each pair: how far its later letter is ahead of the earlier.
///
/// Only the difference between the two letters' points decides. A question that is
/// written backwards pushes that difference the opposite way.
///
/// O(n) time, O(1) space, where n is the number of questions.
fn balance_by_pair(survey: &[String], choices: &[usize]) -> String {
    const PUSH: [i32; 7] = [-3, -2, -1, 0, 1, 2, 3];
    let mut personality = String::new();
    for (forwards, backwards) in [("RT", "TR"), ("CF", "FC"), ("JM", "MJ"), ("AN", "NA")] {
        let mut balance = 0;
        for (question, choice) in survey.iter().zip(choices) {
            if question == forwards {
                balance += PUSH[choice - 1];
            } else if question == backwards {
                balance -= PUSH[choice - 1];
            }
        }
        let winner_first = if balance > 0 { backwards } else { forwards };
        personality += &winner_first[..1];
    }
    personality
}

/// Add up the points of each letter in a map, and compare the letters of each pair.
///
/// An answer is worth its distance from 4. Since the points go to a letter and not to a
/// pair, `RT` and `TR` need no separate cases.
///
/// O(n) time, O(1) space, where n is the number of questions.
fn points_by_letter(survey: &[String], choices: &[usize]) -> String {
    let mut points: HashMap<&str, usize> = HashMap::new();
    for (question, &choice) in survey.iter().zip(choices) {
        let (disagree, agree) = question.split_at(1);
        let letter = if choice < 4 { disagree } else { agree };
        *points.entry(letter).or_default() += choice.abs_diff(4);
    }
    let points_of = |letter| points.get(letter).unwrap_or(&0);
    [("R", "T"), ("C", "F"), ("J", "M"), ("A", "N")]
        .map(
            |(earlier, later)| match points_of(earlier).cmp(points_of(later)) {
                Ordering::Greater | Ordering::Equal => earlier,
                Ordering::Less => later,
            },
        )
        .concat()
}

//! What a file's failures have in common.

use crate::{
    judge::{Clue, WrongLength},
    problem::Task,
    text::{clipped, quoted},
    wording::{problem::size, values::site_form},
};

pub fn clue(task: &Task, clue: &Clue) -> String {
    match clue {
        Clue::SameAnswer(answer) => format!("Every answer is {}.", clipped(&site_form(answer), 40)),
        Clue::SharedText(text) => format!(
            "Every failing input contains {}, and many others do not.",
            quoted(text)
        ),
        Clue::FirstFailingSize(first) => format!("Nothing below {} fails.", size(task, *first)),
        Clue::WrongLength(length) => wrong_length(*length).into(),
    }
}

fn wrong_length(length: WrongLength) -> &'static str {
    match (
        length.is_of_elements,
        length.is_of_string,
        length.is_too_short,
    ) {
        (false, false, true) => "Every wrong answer is too short: it has too few elements.",
        (false, false, false) => "Every wrong answer is too long: it has too many elements.",
        (false, true, true) => "Every wrong answer is too short: it has too few characters.",
        (false, true, false) => "Every wrong answer is too long: it has too many characters.",
        (true, false, true) => {
            "In every wrong answer, each wrong element is too short: it has too few elements."
        }
        (true, false, false) => {
            "In every wrong answer, each wrong element is too long: it has too many elements."
        }
        (true, true, true) => {
            "In every wrong answer, each wrong element is too short: it has too few characters."
        }
        (true, true, false) => {
            "In every wrong answer, each wrong element is too long: it has too many characters."
        }
    }
}

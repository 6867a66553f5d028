//! What a file's failures have in common.

use problem_spec::say;

use crate::{
    judge::{Clue, WrongLength},
    text::{clipped, quoted},
    wording::values::site_form,
};

pub fn clue(clue: &Clue) -> String {
    match clue {
        Clue::SameAnswer(answer) => {
            let answer = clipped(&site_form(answer), 40);
            say!(
                "Every answer is {answer}.",
                "실행한 입력에서 모두 같은 답을 냈습니다: {answer}"
            )
        }
        Clue::SharedText(text) => {
            let text = quoted(text);
            say!(
                "Every failing input contains {text}, and many others do not.",
                "틀린 입력에는 모두 {text} 문자가 들어 있고, 맞은 입력에는 없는 경우가 많습니다."
            )
        }
        Clue::WrongLength(length) => wrong_length(*length),
    }
}

fn wrong_length(length: WrongLength) -> String {
    match (
        length.is_of_elements,
        length.is_of_string,
        length.is_too_short,
    ) {
        (false, false, true) => say!(
            "Every wrong answer is too short: it has too few elements.",
            "오답은 모두 배열 길이가 기댓값보다 짧습니다."
        ),
        (false, false, false) => say!(
            "Every wrong answer is too long: it has too many elements.",
            "오답은 모두 배열 길이가 기댓값보다 깁니다."
        ),
        (false, true, true) => say!(
            "Every wrong answer is too short: it has too few characters.",
            "오답은 모두 문자열 길이가 기댓값보다 짧습니다."
        ),
        (false, true, false) => say!(
            "Every wrong answer is too long: it has too many characters.",
            "오답은 모두 문자열 길이가 기댓값보다 깁니다."
        ),
        (true, false, true) => say!(
            "In every wrong answer, each wrong element is too short: it has too few elements.",
            "오답에서 틀린 원소는 모두 배열 길이가 기댓값보다 짧습니다."
        ),
        (true, false, false) => say!(
            "In every wrong answer, each wrong element is too long: it has too many elements.",
            "오답에서 틀린 원소는 모두 배열 길이가 기댓값보다 깁니다."
        ),
        (true, true, true) => say!(
            "In every wrong answer, each wrong element is too short: it has too few characters.",
            "오답에서 틀린 원소는 모두 문자열 길이가 기댓값보다 짧습니다."
        ),
        (true, true, false) => say!(
            "In every wrong answer, each wrong element is too long: it has too many characters.",
            "오답에서 틀린 원소는 모두 문자열 길이가 기댓값보다 깁니다."
        ),
    }
}

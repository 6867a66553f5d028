//! The rules of the input, and the inputs that solutions are tried on.

use super::{balance_by_pair, points_by_letter};
use crate::prelude::*;

/// Each is beside its reverse.
const QUESTIONS: [&str; 8] = ["RT", "TR", "CF", "FC", "JM", "MJ", "AN", "NA"];

fn rules(check: &mut Rules, survey: &[String], choices: &[usize]) {
    check.length("survey", survey.len(), 1..=1000);
    check.promise(
        pick(
            "survey[i] is one of RT, TR, CF, FC, JM, MJ, AN and NA",
            "survey[i]는 RT, TR, CF, FC, JM, MJ, AN, NA 중 하나입니다",
        ),
        || {
            survey
                .iter()
                .all(|question| QUESTIONS.contains(&question.as_str()))
        },
    );
    check.promise("choices.length = survey.length", || {
        choices.len() == survey.len()
    });
    check.each("choices[i]", choices, 1..=7);
}

const EXAMPLES: &[Example] = &[
    (
        r#"["AN", "CF", "MJ", "RT", "NA"], [5, 3, 2, 7, 5]"#,
        r#""TCMA""#,
    ),
    (r#"["TR", "RT", "TR"], [7, 1, 3]"#, r#""RCJA""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["RT", "RT"], [3, 6]"#,
            about: pick(
                "Answer 3 is worth one point and answer 6 two, since both are measured from 4.",
                "점수는 4에서 떨어진 만큼이므로 3번 선택지는 1점, 6번 선택지는 2점입니다.",
            ),
        },
        Trap {
            input: r#"["TR", "FC", "MJ", "NA"], [4, 4, 4, 4]"#,
            about: pick(
                "Every pair is tied at no points, and every question has the later letter first.",
                "네 지표가 모두 0점으로 동점이고, 질문마다 사전 순으로 뒤인 글자가 앞에 적혀 있습니다.",
            ),
        },
        Trap {
            input: r#"["NA", "NA", "AN"], [2, 2, 1]"#,
            about: pick(
                "One pair is asked both ways round, and two answers together outweigh a stronger one.",
                "한 지표가 두 가지 순서로 나오고, 2점짜리 답 둘을 합쳐야 3점짜리 답을 이깁니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Questions about a single pair bring more close results.
    let pair = 2 * rng.usize(0..4);
    let asked = rng.one_of(&[&QUESTIONS[pair..pair + 2], &QUESTIONS[..]]);
    let survey = (0..n).map(|_| rng.one_of(asked).into()).collect();
    (survey, rng.list(n, 1..=7))
}

/// One letter gets the most points that there can be.
fn one_sided(n: usize, rng: &mut Rng) -> Input {
    (
        vec![rng.one_of(&["RT", "CF", "JM", "AN"]).into(); n],
        vec![7; n],
    )
}

classic! {
    number: 118_666;
    title: "성격 유형 검사하기";
    level: 1;
    solution(survey: Vec<String>, choices: Vec<usize>) -> String;
    approaches: [balance_by_pair, points_by_letter];
    exam_exponent: Some(1);
    size: survey.len(), in 1..=1000;
    shapes: [one_sided];
}

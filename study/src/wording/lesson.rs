//! What `show` prints of a lesson, and what a lesson can lack.

use std::{error::Error, fmt};

use problem_spec::say;

use super::{layout::prose, plain_text, values::arguments_of};
use crate::{
    problem::{Lesson, LessonError, Task},
    runner::languages,
    text::{clipped, quoted},
};

pub fn whole(lesson: &Lesson) -> String {
    plain_text::of(&(lesson.text)())
}

pub fn no_exam(task: &Task, lesson: &Lesson, language: &str) -> String {
    let (name, offers) = (&task.name, prose(&offers(lesson)));
    say!(
        "{name} has no exam solution in {language}.\n{offers}",
        "{name} 문제에는 {language} 모범 답안이 없습니다.\n{offers}"
    )
}

pub(super) fn offers(lesson: &Lesson) -> String {
    let approaches: Vec<_> = lesson
        .approaches
        .iter()
        .map(|approach| approach.name.as_str())
        .collect();
    let with_exam = languages::ALL
        .iter()
        .filter(|language| lesson.exam(language.extension()).is_some());
    let exams: Vec<_> = with_exam
        .map(|language| language.name.to_lowercase())
        .collect();
    let (approaches, exams) = (approaches.join(", "), exams.join(", "));
    let mut lines = vec![say!("Approaches: {approaches}.", "풀이: {approaches}")];
    if !exams.is_empty() {
        lines.push(say!("Exam solutions: {exams}.", "모범 답안: {exams}"));
    }
    lines.join("\n")
}

impl Error for LessonError {}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoLesson { problem } => say!("{problem} has no approaches", "{problem} 문제에는 풀이가 없습니다"),
            Self::UnknownApproach { problem, wanted, known } => {
                let (wanted, known) = (quoted(wanted), known.join("\n  "));
                say!(
                    "unknown approach {wanted}. {problem} has:\n  {known}",
                    "{wanted} 풀이는 없습니다. {problem} 문제의 풀이:\n  {known}"
                )
            }
            Self::NoExplanation { problem } => say!(
                "{problem} has no explanation in steps. `study solve` prints an answer, and `study show` the approaches",
                "{problem} 문제는 계산 과정을 제공하지 않습니다. 답은 `study solve`로, 풀이는 `study show`로 볼 수 있습니다"
            ),
            Self::TooSlow { approach, condition } => say!(
                "{approach} would take too long on this input. It is run only if `{condition}`",
                "{approach} 풀이는 이 입력에서 너무 오래 걸립니다. 실행 조건: `{condition}`"
            ),
            Self::Disagree { approach, arguments, answer, exams_answer } => {
                let input = clipped(&arguments_of(arguments), 200);
                let [answer, exams] = [answer, exams_answer].map(|text| clipped(text, 200));
                say!(
                    "{approach} answers {answer}, and the exam approach {exams}, to {input}",
                    "{approach} 풀이와 마지막 풀이의 답이 다릅니다({answer}, {exams}). 입력값: {input}"
                )
            }
            Self::Panicked { approach: Some(name) } => say!("{name} panicked, as told above", "{name} 풀이에서 위와 같이 패닉이 발생했습니다"),
            Self::Panicked { approach: None } => say!("an approach panicked, as told above", "풀이에서 위와 같이 패닉이 발생했습니다"),
        })
    }
}

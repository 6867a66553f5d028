//! Hints and lessons, and what a lesson can lack.

use std::{error::Error, fmt};

use anyhow::Result;
use problem_spec::{pick, say};

use super::{
    layout::{BOLD, bullet, prose},
    numbers::counted,
    plain_text,
    problem::{heading, name_to_type},
    values::{arguments_of, site_form},
};
use crate::{
    problem::{Lesson, LessonError, Problem, Task},
    runner::languages,
    text::{clipped, quoted},
    values::answer,
};

/// The hint with this number, counted from 1, and the command for the next step.
pub fn hint(task: &Task, hints: &[String], number: usize) -> String {
    let (heading, name, count, next) = (heading(task), name_to_type(task), hints.len(), number + 1);
    let title = say!(
        "{heading}: hint {number} of {count}",
        "{heading}: 힌트 {number}/{count}"
    );
    let onward = if number < count {
        say!(
            "The next hint: `study hint {name} {next}`",
            "다음 힌트: `study hint {name} {next}`"
        )
    } else {
        lesson_command(task)
    };
    let hint = plain_text::of(&hints[number - 1]);
    format!("{BOLD}{title}{BOLD:#}\n\n{hint}\n{}", prose(&onward))
}

pub(super) fn hint_command(task: &Task) -> String {
    let name = name_to_type(task);
    say!("A hint: `study hint {name}`", "힌트: `study hint {name}`")
}

pub(super) fn lesson_command(task: &Task) -> String {
    let name = name_to_type(task);
    say!(
        "The lesson: `study show {name} --lesson`",
        "해설: `study show {name} --lesson`"
    )
}

/// `None` if it has no exam solution.
pub(super) fn exam_commands(task: &Task, lesson: &Lesson) -> Option<String> {
    let languages = exam_languages(lesson);
    let (first, others) = languages.split_first()?;
    let (name, others) = (name_to_type(task), others.join(", "));
    let command = say!(
        "Code to hand in: `study show {name} {first}`",
        "모범 답안: `study show {name} {first}`"
    );
    Some(if others.is_empty() {
        command
    } else {
        say!("{command} (or {others})", "{command} ({others}도 가능)")
    })
}

/// All that there is to learn, without the hints.
pub fn whole(problem: &Problem) -> Result<String> {
    let (task, lesson) = (&problem.task, problem.lesson()?);
    let page = (lesson.page)();
    let section = |title: &str, text: &str| plain_text::of(&format!("## {title}")) + "\n" + text;
    let mut sections = vec![
        format!("{BOLD}{}{BOLD:#}\n", heading(task)),
        plain_text::of(&page.task),
        plain_text::of(&page.ideas),
    ];

    let mut traps = String::new();
    for trap in (lesson.traps)() {
        let answer = (problem.approach(None)?.solve)(&format!("[{}]", trap.input))?;
        let answer = site_form(&answer::read(&answer));
        traps += &bullet(&format!("{} → {answer}\n{}", trap.input, trap.about));
    }
    if !traps.is_empty() {
        sections.push(section(pick("Inputs to try", "확인해 볼 입력"), &traps));
    }
    if !page.next.is_empty() {
        sections.push(section(
            pick("What to try next", "다음 문제"),
            &plain_text::of(&page.next),
        ));
    }

    let name = name_to_type(task);
    let mut commands = Vec::from_iter(exam_commands(task, lesson));
    commands.push(say!(
        "An approach in Rust: `study show {name} APPROACH`\nTheir speeds: `study compare {name}`",
        "풀이별 Rust 코드: `study show {name} 풀이이름`\n풀이별 속도 비교: `study compare {name}`"
    ));
    sections.push(prose(&commands.join("\n")));
    Ok(sections.join("\n"))
}

pub fn no_exam(task: &Task, lesson: &Lesson, language: &str) -> String {
    let (name, others) = (
        name_to_type(task),
        exam_commands(task, lesson).unwrap_or_default(),
    );
    say!(
        "{name} has no exam solution in {language}.\n{others}",
        "{name} 문제에는 {language} 모범 답안이 없습니다.\n{others}"
    )
}

/// As `show` takes them, in the order in which the problem lists them.
fn exam_languages(lesson: &Lesson) -> Vec<String> {
    let language = |extension| {
        languages::ALL
            .iter()
            .find(|language| language.extension() == extension)
    };
    let known = lesson
        .exams
        .iter()
        .filter_map(|&(extension, _)| language(extension));
    known.map(|language| language.name.to_lowercase()).collect()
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
            Self::NoSuchHint { problem, count: 0 } => say!(
                "{problem} has no hints. The lesson: `study show {problem} --lesson`",
                "{problem} 문제에는 힌트가 없습니다. 해설: `study show {problem} --lesson`"
            ),
            Self::NoSuchHint { problem, count } => {
                let hints = counted(*count, "hint");
                say!(
                    "{problem} has {hints}, counted from 1. After them comes `study show {problem} --lesson`",
                    "{problem} 문제의 힌트는 1번부터 {count}번까지입니다. 해설: `study show {problem} --lesson`"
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

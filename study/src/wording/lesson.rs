//! What `show` prints of a lesson, and what a lesson can lack.

use std::{error::Error, fmt};

use super::{layout::prose, values::arguments_of};
use crate::{
    problem::{Lesson, LessonError, Task},
    runner::languages,
    text::{clipped, quoted},
};

/// The lesson up to its approaches, which would give the solution away.
pub fn statement(task: &Task, lesson: &Lesson) -> String {
    let lines = lesson
        .text
        .lines()
        .take_while(|&line| line != "## Approaches");
    let name = &task.name;
    let help = format!(
        "{}\nRead one with `study show {name} NAME`, or all about them with `study show {name} --lesson`.",
        offers(lesson)
    );
    plain(lines) + &prose(&help)
}

pub fn whole(lesson: &Lesson) -> String {
    plain(lesson.text.lines())
}

pub fn no_exam(task: &Task, lesson: &Lesson, language: &str) -> String {
    format!(
        "{} has no exam solution in {language}.\n{}",
        task.name,
        prose(&offers(lesson))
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
    let mut lines = vec![format!("Approaches: {}.", approaches.join(", "))];
    if !exams.is_empty() {
        lines.push(format!("Exam solutions: {}.", exams.join(", ")));
    }
    lines.join("\n")
}

/// Markdown, less what only a browser has a use for.
fn plain<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let is_markup = |line: &&str| {
        ["```", "<!--", "!["]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let text: String = lines
        .filter(|line| !is_markup(line))
        .map(|line| without_links(line) + "\n")
        .collect();
    text.replace("\n\n\n", "\n\n")
}

/// `[text](file)` becomes `text`, since an installed `study` has no files.
fn without_links(line: &str) -> String {
    let unlinked = || {
        let (before, after) = line.split_once("](")?;
        let ((start, text), (target, rest)) = (before.rsplit_once('[')?, after.split_once(')')?);
        (!target.contains("://")).then(|| format!("{start}{text}{}", without_links(rest)))
    };
    unlinked().unwrap_or_else(|| line.to_owned())
}

impl Error for LessonError {}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoLesson { problem } => format!("{problem} has no approaches"),
            Self::UnknownApproach { problem, wanted, known } => {
                format!("unknown approach {}. {problem} has:\n  {}", quoted(wanted), known.join("\n  "))
            }
            Self::NoExplanation { problem } => format!(
                "{problem} has no explanation yet: give its `Problem` an `explain`. `study solve` prints the answer"
            ),
            Self::OnlyAnswers { problem } => format!(
                "{problem} is a classic, which has no worked steps. It has its answers in `study solve`, and its approaches in `study show`"
            ),
            Self::TooSlow { approach, condition } => format!(
                "{approach} would take too long on this input. It is run only if `{condition}`"
            ),
            Self::Disagree { approach, arguments } => format!(
                "{approach} and the exam approach give different answers to {}",
                clipped(&arguments_of(arguments), 200)
            ),
            Self::Panicked { approach: Some(name) } => format!("{name} panicked, as told above"),
            Self::Panicked { approach: None } => "an approach panicked, as told above".into(),
        })
    }
}

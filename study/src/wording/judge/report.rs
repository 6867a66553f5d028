//! The whole report on one file.
//!
//! It goes from what a learner needs first to what they may not need at all: the
//! verdict, the problem, what was run, the smallest failing input with its worked
//! answer, and then the clues and notes.

use std::path::Path;

use anyhow::Result;

use super::{
    clues::clue,
    coverage::coverage,
    difference::{labelled, one_over_the_other},
    notes::{message, not_started, notes},
    verdict::headline,
};
use crate::{
    judge::{Alone, Findings, Judgement},
    problem::{Basis, Problem, Suite, Task},
    selection::Subject,
    text::{self, clipped, escaped},
    values::answer,
    wording::{
        layout::{bullet, output, prose},
        numbers::count,
        problem::{heading, size},
        values::arguments_of,
    },
};

/// Characters shown of an input: three lines.
const KEPT_INPUT: usize = 239;

pub fn report(file: &Path, subject: &Subject, judgement: &Judgement) -> Result<String> {
    let (problem, suite) = (&subject.problem, &judgement.suite);
    let task = &problem.task;
    let title = format!(
        "{}: {}\nProblem: {}\n",
        text::path(file),
        headline(judgement),
        heading(task)
    );

    let mut sections = Vec::new();
    match &judgement.findings {
        Err(fault) => sections.push(title + &output(&not_started(fault))),
        Ok(findings) => {
            sections.push(title + &prose(&coverage(task, judgement, findings)));
            if suite.basis == Basis::Given {
                sections.extend(each_call(task, suite, findings));
            } else if let Some(failure) = judgement.failure() {
                sections.extend(smallest_failure(problem, suite, findings, failure)?);
            }
        }
    }
    if !judgement.clues.is_empty() {
        let clues: String = judgement
            .clues
            .iter()
            .map(|found| bullet(&clue(task, found)))
            .collect();
        sections.push(format!("Among the cases that were run:\n{clues}"));
    }
    if let Some(mistake) = judgement.mistake(problem) {
        let (name, hint) = (mistake.name, mistake.hint);
        sections.push(prose(&format!(
            "Every answer matches the known mistake `{name}`.\n{hint}"
        )));
    }
    if let Some(trap) = judgement.trap(problem) {
        let (input, sentence) = (shortened(trap.input), prose(trap.english));
        sections.push(format!("It falls into a known trap:\n{input}{sentence}"));
    }
    sections.extend(notes(subject, judgement).iter().map(|note| prose(note)));
    Ok(sections.join("\n"))
}

fn smallest_failure(
    problem: &Problem,
    suite: &Suite,
    findings: &Findings,
    failure: &Alone,
) -> Result<Vec<String>> {
    let id = failure.call.id;
    let input = input(&problem.task, suite, id);
    let smaller_all_run = (0..id).all(|smaller| findings.passed(smaller).is_some());
    let mut sections = vec![if smaller_all_run && !suite.is_drawn() {
        format!("The smallest failing input:\n{input}")
    } else {
        format!("The smallest failing input found:\n{input}")
    }];
    sections.push(ending(suite, failure));
    sections.extend(prints(failure));

    // After a time-out, the right answer is not what is in question.
    if let Some(lesson) = &problem.lesson
        && failure.call.timed_out().is_none()
    {
        let steps = (lesson.explain)(suite.arguments(id))?;
        if !steps.is_empty() {
            sections.push(format!("Worked steps:\n{steps}"));
        }
    }
    if let Some(later) = findings.fault().filter(|later| later.id != id) {
        let input = shortened(&arguments_of(suite.arguments(later.id)));
        let how = output(&message(suite, later).unwrap_or_default());
        sections.push(match later.timed_out() {
            Some(_) => format!("The search ended with a time limit, on:\n{input}{how}"),
            None => format!("The search ended with a runtime error, on:\n{input}{how}"),
        });
    }
    Ok(sections)
}

fn each_call(task: &Task, suite: &Suite, findings: &Findings) -> Vec<String> {
    let mut sections = Vec::new();
    for alone in (0..suite.len()).filter_map(|id| findings.alone(id)) {
        let input = input(task, suite, alone.call.id);
        sections.push(format!("input     {input}{}", ending(suite, alone)));
        sections.extend(prints(alone));
    }
    sections
}

fn input(task: &Task, suite: &Suite, id: usize) -> String {
    let text = arguments_of(suite.arguments(id));
    let length = text.chars().count();
    if length <= KEPT_INPUT {
        return text + "\n";
    }
    let size = if suite.has_size(id) {
        size(task, suite.size(id))
    } else {
        format!("{} characters", count(length))
    };
    let about = match suite.label(id).and_then(|label| label.shape.as_ref()) {
        Some(shape) => {
            format!("That is cut short ({size}, of the shape `{shape}`). `--json` has it whole.")
        }
        None => format!("That is cut short ({size}). `--json` has it whole."),
    };
    shortened(&text) + &prose(&about)
}

fn shortened(text: &str) -> String {
    let characters: Vec<_> = clipped(text, KEPT_INPUT).chars().collect();
    characters
        .chunks(80)
        .map(|line| String::from_iter(line) + "\n")
        .collect()
}

/// The right answer, and what the call gave or how it ended instead.
fn ending(suite: &Suite, alone: &Alone) -> String {
    let expected = suite.expected(alone.call.id).map(answer::read);
    let actual = alone.call.outcome.as_deref().ok().map(answer::read);
    let answers = match (expected, actual) {
        (Some(expected), Some(actual)) if !alone.passed => {
            one_over_the_other(&expected, &actual, suite.approximate)
        }
        (expected, actual) => [("expected", expected), ("actual", actual)]
            .iter()
            .filter_map(|(label, value)| Some(labelled(label, value.as_ref()?)))
            .collect(),
    };
    answers + &output(&message(suite, &alone.call).unwrap_or_default())
}

fn prints(alone: &Alone) -> Option<String> {
    let prints = escaped(&alone.prints.replace('\t', "    "));
    let shown = textwrap::indent(&output(&textwrap::fill(&prints, 78)), "  ");
    (!prints.is_empty()).then(|| format!("It printed:\n{shown}"))
}

//! The whole report on one file.
//!
//! It goes from what a learner needs first to what they may not need at all: the
//! verdict, the problem, what was run, the smallest failing input with its worked
//! answer, and then the clues and notes.

use std::path::Path;

use anyhow::Result;
use problem_spec::say;

use super::{
    clues::clue,
    coverage::coverage,
    difference::{labelled, labels, one_over_the_other},
    grid::grids,
    notes::{guessed_from, message, not_started, notes},
    verdict::headline,
};
use crate::{
    judge::{Alone, Findings, Judgement, Verdict},
    problem::{Basis, Problem, Role, Suite, Task},
    runner::Fault,
    selection::Subject,
    text::{self, clipped, escaped},
    values::answer,
    wording::{
        layout::{bullet, output, prose},
        lesson::hint_command,
        numbers::count,
        problem::{heading, size},
        values::arguments_of,
    },
};

/// Columns shown of an input: three lines.
const KEPT_INPUT: usize = 239;

pub fn report(file: &Path, subject: &Subject, judgement: &Judgement) -> Result<String> {
    let (problem, suite) = (&subject.problem, &judgement.suite);
    let task = &problem.task;
    let (file, headline, heading) = (text::path(file), headline(judgement), heading(task));
    let mut title = say!(
        "{file}: {headline}\nProblem: {heading}\n",
        "{file}: {headline}\n문제: {heading}\n"
    );
    title.extend(subject.guessed_from.map(|sign| prose(&guessed_from(sign))));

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
            .map(|found| bullet(&clue(found)))
            .collect();
        sections.push(say!(
            "Among the cases that were run:\n{clues}",
            "실행한 케이스에서 찾은 단서:\n{clues}"
        ));
    }
    if let Some(mistake) = judgement.mistake(problem) {
        let (name, hint) = (mistake.name, &mistake.hint);
        sections.push(prose(&say!(
            "Every answer matches the known mistake `{name}`.\n{hint}",
            "실행 결과로 보아 자주 나오는 실수입니다.\n{hint}"
        )));
    }
    sections.extend(trap(problem, judgement));
    sections.extend(notes(subject, judgement).iter().map(|note| prose(note)));
    let has_hints = || {
        problem
            .lesson
            .as_ref()
            .is_some_and(|lesson| !(lesson.page)().hints.is_empty())
    };
    if (judgement.verdict().is_rejection() || judgement.slowness().is_some()) && has_hints() {
        sections.push(prose(&hint_command(task)));
    }
    Ok(sections.join("\n"))
}

/// The section on a failed trap, which is a classic's small input that breaks a usual
/// wrong solution. A file may fail it for any reason, so this says what the input tests
/// and makes no claim about the code.
fn trap(problem: &Problem, judgement: &Judgement) -> Option<String> {
    let ((trap, call), suite) = (judgement.trap(problem)?, &judgement.suite);
    let shown = &judgement.failure()?.call;
    // A file that fails nearly everything fails a trap too, which then tells nothing.
    if !judgement.passes_an_example() && shown.timed_out().is_none() {
        return None;
    }
    let sentence = prose(trap.about);
    let about = say!(
        "What that input tests:\n{sentence}",
        "확인할 점:\n{sentence}"
    );
    if suite.arguments(call.id) == suite.arguments(shown.id) {
        return Some(about);
    }
    let input = shortened(trap.input);
    let lead = match &call.outcome {
        Err(Fault::Timeout { limit, .. }) => {
            let seconds = limit.as_secs_f64();
            say!(
                "It also did not finish this input within {seconds} s:",
                "다음 입력도 {seconds}초 안에 끝내지 못했습니다:"
            )
        }
        _ => say!("It also fails this input:", "다음 입력에서도 실패합니다:"),
    };
    Some(format!("{lead}\n{input}{about}"))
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
        say!(
            "The smallest failing input:\n{input}",
            "가장 작은 반례:\n{input}"
        )
    } else {
        say!(
            "The smallest failing input found:\n{input}",
            "찾은 반례 중 가장 작은 것:\n{input}"
        )
    }];
    sections.extend(grids(
        &problem.task.parameters,
        &answer::read(suite.arguments(id)),
    ));
    sections.push(ending(suite, failure));
    sections.extend(prints(failure));
    if suite.basis == Basis::Generated && suite.role(id) != Role::Example {
        sections.push(prose(&say!(
            "That input is from the folder's generator, and its answer from the reference. Nothing \
             has checked that it keeps the problem's rules.",
            "이 입력은 폴더의 입력 생성기가 만들었고 기댓값은 기준 풀이가 낸 것입니다. 문제의 제한사항에 \
             맞는지는 확인하지 않았습니다."
        )));
    }

    // Show the worked steps, except after a time-out, where speed is the trouble and
    // not the answer.
    if let Some(lesson) = &problem.lesson
        && failure.call.timed_out().is_none()
    {
        let steps = (lesson.explain)(suite.arguments(id))?;
        if !steps.is_empty() {
            sections.push(say!("Worked steps:\n{steps}", "계산 과정:\n{steps}"));
        }
    }
    if let Some(later) = findings.fault().filter(|later| later.id != id) {
        let input = shortened(&arguments_of(suite.arguments(later.id)));
        let how = output(&message(suite, later).unwrap_or_default());
        sections.push(match Verdict::of(later.outcome.as_ref()) {
            Verdict::WrongAnswer => say!(
                "The search ended on:\n{input}{how}",
                "다음 입력에서 채점을 멈췄습니다:\n{input}{how}"
            ),
            Verdict::TimeLimit => say!(
                "The search ended with a time limit, on:\n{input}{how}",
                "다음 입력에서 시간 초과가 나서 채점을 멈췄습니다:\n{input}{how}"
            ),
            _ => say!(
                "The search ended with a runtime error, on:\n{input}{how}",
                "다음 입력에서 런타임 에러가 나서 채점을 멈췄습니다:\n{input}{how}"
            ),
        });
    }
    Ok(sections)
}

fn each_call(task: &Task, suite: &Suite, findings: &Findings) -> Vec<String> {
    let mut sections = Vec::new();
    for alone in (0..suite.len()).filter_map(|id| findings.alone(id)) {
        let input = input(task, suite, alone.call.id);
        let ending = ending(suite, alone);
        sections.push(say!(
            "input     {input}{ending}",
            "입력값    {input}{ending}"
        ));
        sections.extend(prints(alone));
    }
    sections
}

fn input(task: &Task, suite: &Suite, id: usize) -> String {
    let text = arguments_of(suite.arguments(id));
    let length = text.chars().count();
    if clipped(&text, KEPT_INPUT) == text {
        return text + "\n";
    }
    let size = if suite.has_size(id) {
        size(task, suite.size(id))
    } else {
        let length = count(length);
        say!("{length} characters", "{length}글자")
    };
    let about = match suite.label(id).and_then(|label| label.shape.as_ref()) {
        Some(shape) => {
            say!(
                "That is cut short ({size}, of the shape `{shape}`). `--json` has it whole.",
                "앞부분만 표시했습니다({size}). 전체는 `--json`으로 볼 수 있습니다."
            )
        }
        None => say!(
            "That is cut short ({size}). `--json` has it whole.",
            "앞부분만 표시했습니다({size}). 전체는 `--json`으로 볼 수 있습니다."
        ),
    };
    shortened(&text) + &prose(&about)
}

fn shortened(text: &str) -> String {
    let text = clipped(text, KEPT_INPUT);
    let (mut lines, mut rest) = (String::new(), text.as_str());
    while !rest.is_empty() {
        let (line, after) = text::split_at_column(rest, 80);
        lines.extend([line, "\n"]);
        rest = after;
    }
    lines
}

/// The right answer, and what the call gave or how it ended instead.
fn ending(suite: &Suite, alone: &Alone) -> String {
    let expected = suite.expected(alone.call.id).map(answer::read);
    let actual = alone.call.outcome.as_deref().ok().map(answer::read);
    let answers = match (expected, actual) {
        (Some(expected), Some(actual)) if !alone.passed => {
            one_over_the_other(&expected, &actual, suite.approximate)
        }
        (expected, actual) => labels()
            .into_iter()
            .zip([expected, actual])
            .filter_map(|(label, value)| Some(labelled(label, &value?)))
            .collect(),
    };
    answers + &output(&message(suite, &alone.call).unwrap_or_default())
}

fn prints(alone: &Alone) -> Option<String> {
    let prints = escaped(&alone.prints.replace('\t', "    "));
    let shown = textwrap::indent(&output(&textwrap::fill(&prints, 78)), "  ");
    (!prints.is_empty()).then(|| say!("It printed:\n{shown}", "출력:\n{shown}"))
}

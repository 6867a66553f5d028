//! A judgement as text for the learner.

use anyhow::Result;
use clap::builder::styling::AnsiColor;
use serde_json::Value;

use super::{
    coverage,
    difference::{labelled, side_by_side, site_form},
    summary::{Summary, message},
};
use crate::{
    judge::{Alone, Findings, Judgement, Verdict},
    problem::{Basis, Entry, Suite, answer},
    terminal::{BOLD, RED, clipped, count, escaped, printable, prose},
};

/// Lines shown from each end of a program's output.
const KEPT_LINES: usize = 12;
/// Characters shown of an input: three lines.
const KEPT_INPUT: usize = 239;

pub fn render(entry: &Entry, judgement: &Judgement, summary: &Summary) -> Result<String> {
    let title = format!(
        "{}: {}\n",
        printable(&summary.file),
        coloured(summary.verdict)
    );
    let mut sections = Vec::new();
    match &judgement.findings {
        Err(_) => sections.push(title + &both_ends(summary.message.as_deref().unwrap_or_default())),
        Ok(findings) => {
            sections.push(title + &prose(&coverage::describe(entry, judgement, findings)));
            if judgement.suite.basis == Basis::Given {
                sections.extend(each_call(entry, &judgement.suite, findings));
            } else if let Some(failure) = judgement.failure() {
                sections.extend(smallest_failure(
                    entry,
                    &judgement.suite,
                    findings,
                    failure,
                )?);
            }
        }
    }
    if !judgement.clues.is_empty() {
        let clues = judgement.clues.iter().map(|clue| {
            format!(
                "-{}",
                &textwrap::indent(&textwrap::fill(clue, 78), "  ")[1..]
            ) + "\n"
        });
        sections.push(format!(
            "Among the cases that were run:\n{}",
            clues.collect::<String>()
        ));
    }
    if let Some(mistake) = judgement.mistake.map(|index| &entry.mistakes[index]) {
        let (name, hint) = (mistake.name, mistake.hint);
        sections.push(prose(&format!(
            "Every answer matches the known mistake `{name}`.\n{hint}"
        )));
    }
    sections.extend(summary.notes.iter().map(|note| prose(&printable(note))));
    Ok(sections.join("\n"))
}

pub fn coloured(verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Accepted => AnsiColor::Green.on_default().bold(),
        Verdict::Unchecked => BOLD,
        _ => RED,
    };
    format!("{colour}{verdict}{colour:#}")
}

/// Arguments as the site prints them.
pub fn arguments(arguments: &Value) -> String {
    let listed = site_form(arguments, " ");
    listed[1..listed.len() - 1].to_owned()
}

fn smallest_failure(
    entry: &Entry,
    suite: &Suite,
    findings: &Findings,
    failure: &Alone,
) -> Result<Vec<String>> {
    let id = failure.call.id;
    let smaller_all_run = (0..id).all(|smaller| findings.passed(smaller).is_some());
    let found = if smaller_all_run && suite.basis == Basis::Cases {
        ""
    } else {
        " found"
    };
    let mut sections = vec![format!(
        "The smallest failing input{found}:\n{}",
        input(entry, suite, id)
    )];
    sections.push(ending(suite, failure));
    sections.extend(prints(failure));
    if failure.call.timed_out().is_none() {
        let steps = (entry.explain)(suite.arguments(id))?;
        sections.extend((!steps.is_empty()).then(|| format!("Worked steps:\n{steps}")));
    }
    if let Some(fault) = findings.fault().filter(|fault| fault.id != id) {
        sections.push(format!(
            "The search ended with a {}, on:\n{}{}",
            Verdict::of(fault.outcome.as_ref()),
            shortened(&arguments(&answer::read(suite.arguments(fault.id)))),
            both_ends(&message(suite, fault).unwrap_or_default())
        ));
    }
    Ok(sections)
}

fn each_call(entry: &Entry, suite: &Suite, findings: &Findings) -> Vec<String> {
    let mut sections = Vec::new();
    for alone in (0..suite.len()).filter_map(|id| findings.alone(id)) {
        let input = input(entry, suite, alone.call.id);
        sections.push(format!("input     {input}{}", ending(suite, alone)));
        sections.extend(prints(alone));
    }
    sections
}

fn input(entry: &Entry, suite: &Suite, id: usize) -> String {
    let text = arguments(&serde_json::from_str(suite.arguments(id)).unwrap_or_default());
    let length = text.chars().count();
    if length <= KEPT_INPUT {
        return text + "\n";
    }
    let size = if suite.has_size(id) {
        (entry.describe_size)(suite.size(id))
    } else {
        format!("{} characters", count(length))
    };
    format!(
        "{}That is cut short ({size}). `--json` has it whole.\n",
        shortened(&text)
    )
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
            side_by_side(&expected, &actual, suite.approximate)
        }
        (expected, actual) => [("expected", expected), ("actual", actual)]
            .iter()
            .filter_map(|(label, value)| Some(labelled(label, value.as_ref()?)))
            .collect(),
    };
    answers + &both_ends(&message(suite, &alone.call).unwrap_or_default())
}

fn prints(alone: &Alone) -> Option<String> {
    let prints = escaped(&alone.prints.replace('\t', "    "));
    let shown = textwrap::indent(&both_ends(&textwrap::fill(&prints, 78)), "  ");
    (!prints.is_empty()).then(|| format!("It printed:\n{shown}"))
}

fn both_ends(output: &str) -> String {
    let mut lines: Vec<_> = output.lines().collect();
    if lines.len() > 2 * KEPT_LINES + 1 {
        lines.splice(KEPT_LINES..lines.len() - KEPT_LINES, ["[… output cut …]"]);
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

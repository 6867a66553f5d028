//! A judgement as text for the learner.

use anyhow::Result;
use clap::builder::styling::AnsiColor;

use super::{
    difference::{expected_only, side_by_side, site_form},
    summary::{Summary, Verdict},
};
use crate::{
    entry::Entry,
    judge::{Failure, Findings, Judgement, Outcome},
    terminal::{self, RED, printable, prose},
};

/// Lines shown from each end of a program's output.
const KEPT_LINES: usize = 12;

pub fn render(entry: &Entry, judgement: &Judgement, summary: &Summary) -> Result<String> {
    let colour = match summary.verdict {
        Verdict::Accepted => AnsiColor::Green.on_default().bold(),
        _ => RED,
    };
    let title = format!(
        "{}: {colour}{}{colour:#}\n",
        printable(&summary.file),
        summary.verdict
    );
    let message = both_ends(&escaped(summary.message.as_deref().unwrap_or_default()));
    let Judgement::Ran(findings) = judgement else {
        return Ok(title + &message);
    };

    let mut sections = vec![title + &prose(&counts(entry, findings, summary))];
    if let Some(failure) = &findings.smallest_failure {
        let sampled = findings.keeps_state || findings.out_of_time;
        let found = if sampled { " found" } else { "" };
        let arguments = site_form(&failure.case.arguments, " ");
        let arguments = &arguments[1..arguments.len() - 1];
        sections.push(format!("The smallest failing input{found}:\n{arguments}\n"));
        sections.push(answers(failure) + &message);
        sections.extend(prints(failure));
        sections.push(format!(
            "Worked steps:\n{}",
            (entry.explain)(&failure.case.arguments)?
        ));
    }
    if let Some(mistake) = findings.mistake() {
        let (name, hint) = (mistake.name, mistake.hint);
        sections.push(prose(&format!(
            "Every answer matches the known mistake `{name}`.\n{hint}"
        )));
    }
    Ok(sections.join("\n"))
}

fn counts(entry: &Entry, findings: &Findings, summary: &Summary) -> String {
    let cases = count(findings.cases);
    let mut lines = Vec::new();
    if findings.smallest_failure.is_none() {
        let every = if findings.exhaustive {
            "every"
        } else {
            "not every"
        };
        lines.push(format!(
            "All {cases} cases passed. That is {every} valid input."
        ));
        lines.extend(summary.slowest_ns.map(|ns| {
            format!(
                "The slowest call on the largest inputs took {}.",
                terminal::duration(ns)
            )
        }));
    } else {
        let (passed, examples) = (findings.examples_passed, (entry.examples)().len());
        let untried = match examples - findings.examples_run {
            0 => String::new(),
            untried => format!(" ({untried} not tried)"),
        };
        let failed = count(findings.failed);
        lines.push(format!(
            "{passed} of {examples} examples passed{untried}. {failed} of {cases} cases failed."
        ));
    }
    if findings.cut_short {
        lines.push(match summary.verdict {
            Verdict::WrongAnswer => {
                "A runtime error or time-out on another case ended the search.".into()
            }
            _ => "The search stops at the first runtime error or time-out.".into(),
        });
    }
    if findings.out_of_time {
        lines.push(format!(
            "The solution is slow: the judge's minute ran out after {cases} cases."
        ));
    }
    if findings.keeps_state {
        lines.push(
            "The solution keeps state: a call can end differently after other calls. So each case \
             had a process of its own, and only a sample was run. Look for a global or static \
             variable that is never reset."
                .into(),
        );
    }
    lines.join("\n")
}

fn answers(failure: &Failure) -> String {
    let expected = &failure.case.expected;
    match &failure.outcome {
        Outcome::Answer(actual) => side_by_side(expected, Ok(actual)),
        Outcome::Foreign(text) => side_by_side(expected, Err(text)),
        _ => expected_only(expected),
    }
}

fn prints(failure: &Failure) -> Option<String> {
    // After a crash, standard error is in the message already.
    let crashed = matches!(failure.outcome, Outcome::Crash(_));
    let errors = if crashed { "" } else { &failure.output.errors };
    let prints = format!("{}\n{errors}", failure.output.prints.trim_end_matches('\n'));
    let prints = escaped(&prints.trim_matches('\n').replace('\t', "    "));
    let shown = textwrap::indent(&both_ends(&textwrap::fill(&prints, 78)), "  ");
    (!prints.is_empty()).then(|| format!("It printed:\n{shown}"))
}

/// A program's output with no control characters but tabs and line ends.
fn escaped(output: &str) -> String {
    let escape = |line: &str| {
        line.split('\t')
            .map(printable)
            .collect::<Vec<_>>()
            .join("\t")
            + "\n"
    };
    output.lines().map(escape).collect()
}

fn both_ends(output: &str) -> String {
    let mut lines: Vec<_> = output.lines().collect();
    if lines.len() > 2 * KEPT_LINES + 1 {
        lines.splice(KEPT_LINES..lines.len() - KEPT_LINES, ["[… output cut …]"]);
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// With a comma after the thousands.
pub fn count(count: usize) -> String {
    indicatif::HumanCount(count as u64).to_string()
}

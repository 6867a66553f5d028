//! What the failures have in common. Each clue is true of the cases that were
//! run, and no code here knows a problem.

use std::cmp::Ordering;

use serde_json::Value;

use super::findings::Findings;
use crate::{
    problem::{Entry, Mistake, Suite, answer},
    terminal::{clipped, printable, quoted},
};

/// Fewer failures than this have too much in common by accident.
const ENOUGH: usize = 3;

pub fn clues(
    suite: &Suite,
    findings: &Findings,
    describe_size: fn(usize) -> String,
) -> Vec<String> {
    if let Some(clue) = same_answer(suite, findings) {
        return vec![clue];
    }
    let text = shared_text(suite, findings).map(|text| {
        format!(
            "Every failing input contains {}, and many others do not.",
            quoted(&text)
        )
    });
    let size = first_failing_size(suite, findings)
        .map(|size| format!("Nothing below {} fails.", describe_size(size)));
    [text, size, wrong_length(suite, findings)]
        .into_iter()
        .flatten()
        .collect()
}

/// The one known mistake that gives the solution's answer on every case run.
pub fn mistake(entry: &Entry, suite: &Suite, findings: &Findings) -> Option<usize> {
    let explains = |mistake: &Mistake| {
        let gives = |id| (mistake.solve)(suite.arguments(id)).ok();
        let mut failures = findings.failures();
        failures.all(|call| match (gives(call.id), &call.outcome) {
            (Some(known), Ok(actual)) => answer::same(&known, actual, suite.approximate),
            _ => false,
        }) && passing(suite, findings)
            .all(|id| gives(id).is_some_and(|known| suite.is_right(id, &known)))
    };
    let mut matching = (0..entry.mistakes.len()).filter(|&index| explains(&entry.mistakes[index]));
    matching.next().filter(|_| matching.next().is_none())
}

fn passing(suite: &Suite, findings: &Findings) -> impl Iterator<Item = usize> {
    (0..suite.len()).filter(|&id| findings.passed(id) == Some(true))
}

fn same_answer(suite: &Suite, findings: &Findings) -> Option<String> {
    let mut answers = findings.failures().map(|call| call.outcome.as_deref().ok());
    let first = answers.next()??;
    let holds = answers.all(|other| other == Some(first))
        && passing(suite, findings).all(|id| suite.is_right(id, first))
        && findings.failures().nth(1).is_some();
    let shown = answer::read(first);
    let shown = answer::foreign(&shown).map_or_else(|| shown.to_string(), String::from);
    holds.then(|| format!("Every answer is {}.", printable(&clipped(&shown, 40))))
}

/// Of the short texts in every failing input, the one in the fewest others.
fn shared_text(suite: &Suite, findings: &Findings) -> Option<String> {
    findings.failures().nth(ENOUGH - 1)?;
    let smallest = findings.failures().map(|call| call.id).min()?;
    let mut shared = Vec::new();
    for string in strings(suite.arguments(smallest)).iter().take(20) {
        let characters: Vec<_> = string.chars().take(60).collect();
        shared.extend(
            (1..=6)
                .flat_map(|length| characters.windows(length))
                .map(String::from_iter),
        );
    }
    shared.sort();
    shared.dedup();
    let contains =
        |strings: &[String], text: &String| strings.iter().any(|string| string.contains(text));
    for call in findings.failures() {
        shared.first()?;
        let strings = strings(suite.arguments(call.id));
        shared.retain(|text| contains(&strings, text));
    }

    // Smaller inputs lack most texts just by being small.
    let others = passing(suite, findings).filter(|&id| suite.size(id) >= suite.size(smallest));
    let others = fastrand::Rng::with_seed(1).choose_multiple(others, 4000);
    let others: Vec<_> = others
        .iter()
        .map(|&id| strings(suite.arguments(id)))
        .collect();
    let rank = |text: String| {
        (
            others.iter().filter(|other| contains(other, &text)).count(),
            text.len(),
            text,
        )
    };
    let (containing, _, text) = shared.into_iter().map(rank).min()?;
    let lacking = others.len() - containing;
    (lacking >= 10 && 3 * lacking >= others.len()).then_some(text)
}

/// The strings among some arguments.
fn strings(arguments: &str) -> Vec<String> {
    let (mut strings, mut unseen) = (Vec::new(), vec![answer::read(arguments)]);
    while let Some(value) = unseen.pop() {
        match value {
            Value::String(string) => strings.push(string),
            Value::Array(items) => unseen.extend(items),
            _ => {}
        }
    }
    strings
}

/// The smallest size that fails, if the smallest size of all was run and passed.
fn first_failing_size(suite: &Suite, findings: &Findings) -> Option<usize> {
    let sizes = findings
        .failures()
        .map(|call| suite.has_size(call.id).then(|| suite.size(call.id)));
    // `None` is the least of all, so a failure of unknown size gives no clue.
    let size = sizes.min()??;
    let least = (0..suite.len())
        .find(|&id| suite.has_size(id))
        .map(|id| suite.size(id))?;
    let least_passed =
        passing(suite, findings).any(|id| suite.has_size(id) && suite.size(id) == least);
    (size > least && least_passed).then_some(size)
}

fn wrong_length(suite: &Suite, findings: &Findings) -> Option<String> {
    let answers = findings
        .failures()
        .filter_map(|call| Some((call.id, call.outcome.as_ref().ok()?)));
    let mut misfits = answers
        .map(|(id, actual)| misfit(&answer::read(suite.expected(id)?), &answer::read(actual)));
    let first = misfits.next()??;
    if misfits.next()? != Some(first) || !misfits.all(|other| other == Some(first)) {
        return None;
    }
    let (direction, what, nested) = first;
    let (length, amount) = if direction.is_lt() {
        ("short", "few")
    } else {
        ("long", "many")
    };
    Some(if nested {
        format!(
            "In every wrong answer, each wrong element is too {length}: it has too {amount} {what}."
        )
    } else {
        format!("Every wrong answer is too {length}: it has too {amount} {what}.")
    })
}

/// If the two differ in length: which way, in what, and whether it is their
/// elements that do. Then all elements that differ must differ so.
fn misfit(expected: &Value, actual: &Value) -> Option<(Ordering, &'static str, bool)> {
    match (expected, actual) {
        (Value::String(a), Value::String(b)) => {
            let direction = b.chars().count().cmp(&a.chars().count());
            direction
                .is_ne()
                .then_some((direction, "characters", false))
        }
        (Value::Array(a), Value::Array(b)) if a.len() != b.len() => {
            Some((b.len().cmp(&a.len()), "elements", false))
        }
        (Value::Array(a), Value::Array(b)) => {
            let mut misfits = a
                .iter()
                .zip(b)
                .filter(|(a, b)| a != b)
                .map(|(a, b)| misfit(a, b));
            let first @ (direction, what, nested) = misfits.next()??;
            (!nested && misfits.all(|other| other == Some(first)))
                .then_some((direction, what, true))
        }
        _ => None,
    }
}

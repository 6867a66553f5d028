//! What the failures have in common. Each clue is true of the cases that were
//! run, and no code here knows a problem.

use serde_json::Value;

use super::findings::Findings;
use crate::{
    problem::{Mistake, Suite},
    values::answer,
};

/// Fewer failures than this have too much in common by accident.
const ENOUGH: usize = 3;

pub enum Clue {
    /// The file gives this answer whatever the input.
    SameAnswer(Value),
    /// Every failing input contains this text, and many others do not.
    SharedText(String),
    WrongLength(WrongLength),
}

#[derive(Clone, Copy, PartialEq)]
pub struct WrongLength {
    pub is_too_short: bool,
    /// Whether it is the length of a string, and not of an array.
    pub is_of_string: bool,
    /// Whether it is the answer's elements that have it, and not the answer.
    pub is_of_elements: bool,
}

pub fn clues(suite: &Suite, findings: &Findings) -> Vec<Clue> {
    if let Some(answer) = same_answer(suite, findings) {
        return vec![Clue::SameAnswer(answer)];
    }
    let text = shared_text(suite, findings).map(Clue::SharedText);
    let length = wrong_length(suite, findings).map(Clue::WrongLength);
    [text, length].into_iter().flatten().collect()
}

/// The one known mistake that gives the solution's answer on every case run.
pub fn mistake(mistakes: &[Mistake], suite: &Suite, findings: &Findings) -> Option<usize> {
    let explains = |mistake: &Mistake| {
        let gives = |id| (mistake.solve)(suite.arguments(id)).ok();
        let mut failures = findings.failures();
        failures.all(|call| match (gives(call.id), &call.outcome) {
            (Some(known), Ok(actual)) => answer::same(&known, actual, suite.approximate),
            _ => false,
        }) && passing(suite, findings)
            .all(|id| gives(id).is_some_and(|known| suite.is_right(id, &known)))
    };
    let mut matching = (0..mistakes.len()).filter(|&index| explains(&mistakes[index]));
    matching.next().filter(|_| matching.next().is_none())
}

fn passing(suite: &Suite, findings: &Findings) -> impl Iterator<Item = usize> {
    (0..suite.len()).filter(|&id| findings.passed(id) == Some(true))
}

fn same_answer(suite: &Suite, findings: &Findings) -> Option<Value> {
    let mut answers = findings.failures().map(|call| call.outcome.as_deref().ok());
    let first = answers.next()??;
    let holds = answers.all(|other| other == Some(first))
        && passing(suite, findings).all(|id| suite.is_right(id, first))
        && findings.failures().nth(1).is_some();
    holds.then(|| answer::read(first))
}

/// A text of up to six characters that every failing input contains, such as `10` or
/// `*`. Of several, it gives the one that the fewest passing inputs contain.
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

    // Compare only with passing inputs that are no smaller than the smallest failing
    // one. Smaller inputs lack most texts just by being short.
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

/// How the wrong answers differ in length from the right ones, such as by being too
/// short. `None` unless there are at least two, and all differ in the same way.
fn wrong_length(suite: &Suite, findings: &Findings) -> Option<WrongLength> {
    let answers = findings
        .failures()
        .filter_map(|call| Some((call.id, call.outcome.as_ref().ok()?)));
    let mut lengths = answers.map(|(id, actual)| {
        length_difference(&answer::read(suite.expected(id)?), &answer::read(actual))
    });
    let first = lengths.next()??;
    let is_alike = |other| other == Some(first);
    (is_alike(lengths.next()?) && lengths.all(is_alike)).then_some(first)
}

/// How the two differ in length. For arrays of one length it is how their elements
/// do, if all the elements that differ do so in the same way.
fn length_difference(expected: &Value, actual: &Value) -> Option<WrongLength> {
    let (right, wrong) = match (expected, actual) {
        (Value::String(a), Value::String(b)) => (a.chars().count(), b.chars().count()),
        (Value::Array(a), Value::Array(b)) if a.len() != b.len() => (a.len(), b.len()),
        (Value::Array(a), Value::Array(b)) => {
            let mut differences = a
                .iter()
                .zip(b)
                .filter(|(a, b)| a != b)
                .map(|(a, b)| length_difference(a, b));
            let first = differences.next()??;
            let holds = !first.is_of_elements && differences.all(|other| other == Some(first));
            return holds.then_some(WrongLength {
                is_of_elements: true,
                ..first
            });
        }
        _ => return None,
    };
    (right != wrong).then_some(WrongLength {
        is_too_short: wrong < right,
        is_of_string: expected.is_string(),
        is_of_elements: false,
    })
}

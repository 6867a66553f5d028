//! A verdict in words, which also say how much was checked.
//!
//! Three examples and a million cases both give `accepted` in the JSON. Most
//! wrong files pass the examples, so in prose that word is kept for more.

use crate::{
    judge::{Judgement, Verdict},
    problem::Basis,
    wording::{
        layout::{BOLD, GREEN, RED},
        numbers::{count, counted},
    },
};

pub fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::Unchecked => "unchecked",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::RuntimeError => "runtime error",
        Verdict::TimeLimit => "time limit",
        Verdict::CompileError => "compile error",
    }
}

/// For tables and counts.
pub fn short(verdict: Verdict, basis: Basis) -> &'static str {
    match (verdict, basis) {
        (Verdict::Accepted, Basis::Examples) => "passed the examples",
        (Verdict::Accepted, Basis::Given) => "passed the given inputs",
        _ => name(verdict),
    }
}

/// For a report's first line, in colour.
pub fn headline(judgement: &Judgement) -> String {
    let (verdict, basis) = (judgement.verdict(), judgement.suite.basis);
    let total = judgement.total();
    let is_accepted =
        verdict == Verdict::Accepted && matches!(basis, Basis::Cases | Basis::Generated);
    let (colour, words) = if verdict.is_rejection() {
        (RED, name(verdict).into())
    } else if !is_accepted {
        (BOLD, short(verdict, basis).into())
    } else if judgement.is_exhaustive() {
        (GREEN, "accepted on every valid input".into())
    } else if total.left_out > 0 {
        (
            GREEN,
            format!(
                "accepted on {} of {}",
                count(total.run),
                counted(total.run + total.left_out, "case")
            ),
        )
    } else {
        (GREEN, format!("accepted on {}", counted(total.run, "case")))
    };
    match judgement.slowness() {
        Some(_) => format!("{colour}{words}{colour:#}, {BOLD}but slow{BOLD:#}"),
        None => format!("{colour}{words}{colour:#}"),
    }
}

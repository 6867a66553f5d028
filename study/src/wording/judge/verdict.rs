//! A verdict in words, which also say how much was checked.
//!
//! Three examples and a million cases both give `accepted` in the JSON. Most wrong
//! files pass the examples, so in prose a file is called accepted only if it has passed
//! more than those.

use problem_spec::{pick, say};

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
        Verdict::Accepted => pick("accepted", "정답"),
        Verdict::Unchecked => pick("unchecked", "확인 불가"),
        Verdict::WrongAnswer => pick("wrong answer", "오답"),
        Verdict::RuntimeError => pick("runtime error", "런타임 에러"),
        Verdict::TimeLimit => pick("time limit", "시간 초과"),
        Verdict::CompileError => pick("compile error", "컴파일 에러"),
    }
}

/// For tables and counts.
pub fn short(verdict: Verdict, basis: Basis) -> &'static str {
    match (verdict, basis) {
        (Verdict::Accepted, Basis::Examples) => pick("passed the examples", "입출력 예만 통과"),
        (Verdict::Accepted, Basis::Given) => pick("passed the given inputs", "지정한 입력만 통과"),
        _ => name(verdict),
    }
}

/// For a report's first line, in colour.
pub fn headline(judgement: &Judgement) -> String {
    let (verdict, basis) = (judgement.verdict(), judgement.suite.basis);
    let is_accepted =
        verdict == Verdict::Accepted && matches!(basis, Basis::Cases | Basis::Generated);
    let (colour, words) = if verdict.is_rejection() {
        (RED, name(verdict).into())
    } else if is_accepted {
        (GREEN, accepted(judgement))
    } else {
        (BOLD, short(verdict, basis).into())
    };
    let words = format!("{colour}{words}{colour:#}");
    match judgement.slowness().filter(|_| is_accepted) {
        Some(_) => say!(
            "{words}, {BOLD}but slow{BOLD:#}",
            "{words}, {BOLD}하지만 느림{BOLD:#}"
        ),
        None => words,
    }
}

fn accepted(judgement: &Judgement) -> String {
    let total = judgement.total();
    let all = total.run + total.left_out;
    let (run, number, cases) = (count(total.run), count(all), counted(all, "case"));
    if judgement.is_exhaustive() {
        say!(
            "accepted on every valid input",
            "정답 (가능한 입력 모두 통과)"
        )
    } else if total.left_out > 0 {
        say!(
            "accepted on {run} of {cases}",
            "정답 ({number}개 중 실행한 {run}개 통과)"
        )
    } else {
        say!("accepted on {cases}", "정답 ({number}개 통과)")
    }
}

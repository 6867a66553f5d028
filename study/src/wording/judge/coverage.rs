//! What was run and what was left out.
//!
//! Passing proves no more than the cases do, so a report always tells them.

use crate::{
    judge::{Findings, Judgement},
    problem::{Basis, Role, Suite, Task},
    wording::{
        numbers::{count, counted},
        problem::size,
    },
};

pub fn coverage(task: &Task, judgement: &Judgement, findings: &Findings) -> String {
    let suite = &judgement.suite;
    let total = judgement.total();
    let is_rejected = judgement.failure().is_some();
    let cases = counted(total.run, "case");
    let mut lines = vec![match suite.basis {
        Basis::Given => given_inputs(task, suite, findings),
        Basis::Examples => format!(
            "{} Only the examples were run: nothing else was tried.",
            examples(suite, findings)
        ),
        _ if is_rejected => format!(
            "{} {} of {cases} failed.",
            examples(suite, findings),
            count(total.failed)
        ),
        _ if judgement.is_exhaustive() => format!("All {cases} passed. That is every valid input."),
        _ => format!("All {cases} passed. That is not every valid input."),
    }];
    let largest_run =
        (0..suite.len()).rfind(|&id| suite.has_size(id) && findings.passed(id).is_some());
    if let (Basis::Generated, Some(id)) = (suite.basis, largest_run) {
        lines.push(format!(
            "It was checked against the reference up to {}.",
            size(task, suite.size(id))
        ));
    }
    if let (Basis::Cases, Some(classic), false) = (suite.basis, task.classic, is_rejected) {
        let passed = (0..suite.len()).filter(|&id| findings.passed(id).is_some());
        let largest = passed.map(|id| suite.size(id)).max().unwrap_or_default();
        let (name, largest) = (classic.name(), size(task, largest));
        lines.push(format!("It was checked against `{name}` up to {largest}."));
        if findings
            .count(suite.ids(|role| role == Role::Harsh))
            .left_out
            > 0
        {
            lines.push(
                "Some of the largest inputs were left out, since it takes long on them.".into(),
            );
        }
    }

    if total.left_out > 0 && findings.fault().is_some() && suite.basis != Basis::Examples {
        lines.push("The search stops at the first runtime error or time-out.".into());
    }
    if findings.out_of_time {
        lines.push("The solution is slow: the judge's time ran out.".into());
    }
    if findings.keeps_state {
        lines.push(
            "The solution keeps state: a call can end differently after other calls. So each case \
             had a process of its own, as on the site. Look for a global or static variable that \
             is never reset."
                .into(),
        );
    }
    if total.left_out > 0 && !is_rejected {
        lines.push(format!(
            "That left out {} of the {}. The examples, the largest inputs and the inputs of any \
             known mistakes were run.",
            count(total.left_out),
            counted(total.run + total.left_out, "case")
        ));
    }
    lines.join("\n")
}

fn given_inputs(task: &Task, suite: &Suite, findings: &Findings) -> String {
    let all = counted(suite.len(), "given input");
    let failed = findings.count(0..suite.len()).failed;
    let is_unchecked =
        |&id: &usize| suite.expected(id).is_none() && findings.passed(id) == Some(true);
    let unchecked = (0..suite.len()).filter(is_unchecked).count();
    let passed = suite.len() - failed - unchecked;
    if unchecked == 0 {
        format!("{passed} of {all} passed. Nothing else was tried.")
    } else if task.classic.is_some() {
        format!(
            "Ran {all}: {passed} passed, {failed} failed, {unchecked} unchecked. An input has no \
             sure answer if it lacks what everyone assumes, which `study show` lists."
        )
    } else if unchecked == suite.len() {
        format!("Ran {all}. Without a reference, the right answer is not known.")
    } else {
        format!(
            "Ran {all}: {passed} passed, {failed} failed, {unchecked} unchecked. Without a \
             reference, the right answer is known only for an example."
        )
    }
}

fn examples(suite: &Suite, findings: &Findings) -> String {
    let examples = findings.count(suite.ids(|role| role == Role::Example));
    let passed = examples.run - examples.failed;
    let all = counted(examples.run + examples.left_out, "example");
    match examples.left_out {
        0 => format!("{passed} of {all} passed."),
        untried => format!("{passed} of {all} passed ({untried} not tried)."),
    }
}

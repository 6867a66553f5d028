//! What was run and what was left out, in words.

use crate::{
    judge::{Findings, Judgement},
    problem::{Basis, Entry, Role, Suite},
    terminal::{count, counted},
};

pub fn describe(entry: &Entry, judgement: &Judgement, findings: &Findings) -> String {
    let suite = &judgement.suite;
    let total = findings.total(suite);
    let is_rejected = judgement.failure().is_some();
    let mut lines = vec![match suite.basis {
        Basis::Given
            if suite.expected(0).is_none() || suite.expected(suite.len() - 1).is_none() =>
        {
            format!(
                "Ran {}. Without a reference, the right answer is not known.",
                counted(total.run, "given input")
            )
        }
        Basis::Given => format!(
            "{} of {} passed. Nothing else was tried.",
            total.run - total.failed,
            counted(total.run, "given input")
        ),
        Basis::Examples => format!(
            "{} Only the examples were run: nothing else was tried.",
            examples(suite, findings)
        ),
        _ if is_rejected => format!(
            "{} {} of {} failed.",
            examples(suite, findings),
            count(total.failed),
            counted(total.run, "case")
        ),
        _ => {
            let every = if judgement.is_exhaustive() {
                "every"
            } else {
                "not every"
            };
            format!(
                "All {} passed. That is {every} valid input.",
                counted(total.run, "case")
            )
        }
    }];
    let checked = (0..suite.len()).rfind(|&id| suite.has_size(id) && findings.passed(id).is_some());
    if let (Basis::Generated, Some(id)) = (suite.basis, checked) {
        lines.push(format!(
            "It was checked against the reference up to {}.",
            (entry.describe_size)(suite.size(id))
        ));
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

fn examples(suite: &Suite, findings: &Findings) -> String {
    let examples = findings.count(suite.ids(|role| role == Role::Example));
    let untried = match examples.left_out {
        0 => String::new(),
        untried => format!(" ({untried} not tried)"),
    };
    let all = counted(examples.run + examples.left_out, "example");
    format!(
        "{} of {all} passed{untried}.",
        examples.run - examples.failed
    )
}

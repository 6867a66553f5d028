//! The messages and notes that a report and the JSON both have.

use super::{difference, slowness::slowness};
use crate::{
    judge::{Call, Judgement, Verdict},
    problem::Suite,
    runner::Fault,
    selection::{Subject, Unused},
    text::quoted,
    values::answer,
    wording::{
        problem::caveat,
        runner::{fault, remark},
    },
};

/// How a call ended, unless its answer says it all.
pub fn message(suite: &Suite, call: &Call) -> Option<String> {
    match &call.outcome {
        Ok(actual) if suite.is_right(call.id, actual) => None,
        Ok(actual)
            if !suite.approximate
                && let Some(integer) = answer::overlong_integer(actual) =>
        {
            Some(format!(
                "The integer {} does not fit in 64 bits.",
                quoted(integer)
            ))
        }
        Ok(actual) => {
            let expected = answer::read(suite.expected(call.id)?);
            difference::wrong_type(&expected, &answer::read(actual), suite.approximate)
        }
        Err(cause) => Some(fault(cause)),
    }
}

/// Why no case was run.
pub fn not_started(cause: &Fault) -> String {
    let message = fault(cause);
    match Verdict::of(Err(cause)) {
        Verdict::CompileError => message,
        Verdict::TimeLimit => format!(
            "The file's top-level code failed, before any case.\n{message} \
             That is the time limit and 3 s for starting."
        ),
        _ => format!("The file's top-level code failed, before any case.\n{message}"),
    }
}

/// What the verdict and the failing input leave unsaid.
pub fn notes(subject: &Subject, judgement: &Judgement) -> Vec<String> {
    let mut notes: Vec<_> = judgement.remarks.iter().map(remark).collect();
    notes.extend(judgement.suite.caveats.iter().map(caveat));
    let (task, name) = (&subject.problem.task, &subject.problem.task.name);
    notes.extend(judgement.slowness().map(|found| slowness(task, found)));
    let failed = judgement
        .failure()
        .and_then(|failure| judgement.suite.label(failure.call.id));
    if failed.is_some_and(|label| label.is_untested_by_site) {
        notes.push(
            "The statement allows this input, but the site does not seem to test it: it accepts \
             files that fail on it. Nothing else failed."
                .into(),
        );
    }
    notes.extend(subject.unused.map(|unused| match unused {
        Unused::Reference if task.classic.is_some() => format!(
            "The folder's reference was not used, because {name} is built in. With a generator \
             beside it, it would be."
        ),
        Unused::Reference => format!(
            "The folder's reference and generator were not used, because {name} is built in."
        ),
        Unused::Classic => format!(
            "The built-in cases of {name} were not used, because the folder has its own reference \
             and generator."
        ),
    }));
    if judgement.is_by_chance() {
        notes.push(
            "This failure does not repeat: the same call passed in another process, and not \
             because of state. Look for randomness, the order of a set, or memory that is never \
             initialised."
                .into(),
        );
    }
    notes
}

//! Running the cases again, on a build that stops at an access out of bounds.
//!
//! Only such a stop counts here. That build is slower and has larger frames than the
//! site's, so its time-outs and other crashes say nothing of the file.

use std::time::Duration;

use anyhow::Result;

use super::{
    calls::{Alone, Caller},
    findings::Findings,
    machine::Machine,
};
use crate::{
    problem::{Basis, Role},
    runner::Fault,
};

/// A call that took longer than this would take seconds with checks.
const TOO_SLOW: Duration = Duration::from_millis(300);

/// Adds to the plain build's findings. `caller` calls the checked build.
pub fn check<M: Machine>(
    mut caller: Caller<M>,
    findings: &mut Findings,
    budget: Duration,
) -> Result<()> {
    let suite = caller.suite;
    if suite.basis == Basis::Given {
        for id in cases_to_repeat(findings, 0..suite.len()) {
            if let Some(found) = bad_access(caller.alone(id, false)?) {
                let comes_second = findings.passed(id) == Some(false);
                findings.record_bad_access(found, comes_second);
            }
        }
        return Ok(());
    }

    caller.afresh = findings.keeps_state();
    let deadline = caller.machine.now() + budget;
    let ordinary = cases_to_repeat(findings, suite.ids(|role| role == Role::Ordinary));
    let found = first_among(&mut caller, &ordinary, deadline)?;

    // As in the plain build, the examples, the known mistakes' inputs and the large
    // cases are run whatever the budget.
    let end = found.as_ref().map_or(usize::MAX, |found| found.call.id);
    let special = suite
        .ids(|role| role != Role::Ordinary)
        .filter(|&id| id < end);
    let smaller = first_among(
        &mut caller,
        &cases_to_repeat(findings, special),
        Duration::MAX,
    )?;

    if let Some(found) = smaller.or(found) {
        // If the plain build has a failure that the site would see too, that stays the
        // verdict, and the bad access is told below it.
        let is_sure = |id| !suite.is_untested_by_site(id) && !findings.by_chance.contains(&id);
        let comes_second = findings.confirmed().any(|failure| is_sure(failure.call.id));
        findings.record_bad_access(found, comes_second);
    }
    Ok(())
}

/// Of these cases, those that the plain build ran quickly and within the memory limit.
fn cases_to_repeat(findings: &Findings, ids: impl Iterator<Item = usize>) -> Vec<usize> {
    let took_too_much = |alone: &Alone| {
        let is_excess = |fault: &Fault| fault.is_timeout() || fault.is_out_of_memory();
        alone.processor_time > TOO_SLOW || alone.call.outcome.as_ref().is_err_and(is_excess)
    };
    ids.filter(|&id| {
        findings.passed(id).is_some() && !findings.alone(id).is_some_and(took_too_much)
    })
    .collect()
}

fn first_among<M: Machine>(
    caller: &mut Caller<M>,
    mut ids: &[usize],
    deadline: Duration,
) -> Result<Option<Alone>> {
    while !ids.is_empty() && caller.machine.now() < deadline {
        let batch = caller.in_shards(ids, 1, caller.limit, deadline)?.remove(0);
        let Some(stopped) = batch.fault() else {
            break;
        };
        ids = &ids[batch.ids.len()..];
        if stopped.timed_out().is_some() {
            continue;
        }
        let alone = caller.alone(stopped.id, false)?;
        // If the call gets through alone, state from earlier calls is what stopped it.
        // So from now on each call gets the file's globals as they began.
        caller.afresh |= alone.call.outcome.is_ok();
        if let Some(found) = bad_access(alone) {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn bad_access(alone: Alone) -> Option<Alone> {
    alone.call.is_bad_access().then_some(alone)
}

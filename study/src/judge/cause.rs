//! Why a call failed: the case itself, the sharing of the cores, state or chance.
//!
//! A call that failed among many in one process is first repeated in a process of its
//! own. If it fails in the same way there, the case is the cause. If not, it is
//! repeated together with the calls before it: state that they leave behind makes it
//! fail again, and chance most often does not.

use std::time::Duration;

use anyhow::Result;

use super::{
    calls::{Alone, Batch, Call},
    findings::Isolation,
    machine::Machine,
    search::Search,
};
use crate::runner::Fault;

/// A busy machine can hold any call up for this long.
const HICCUP: Duration = Duration::from_millis(250);

/// How long a call that needs `time` may have taken in a batch that shared the cores.
fn at_worst(time: Duration, batch: &Batch) -> Duration {
    let slowdown = u32::try_from(2 * batch.sharers).unwrap_or(u32::MAX);
    time * slowdown + HICCUP
}

impl<M: Machine> Search<'_, M> {
    /// Repeats a failure of a batch, and records what that shows.
    pub fn examine(&mut self, batch: &Batch, seen: &Call) -> Result<()> {
        let alone = self.caller.alone(seen.id, seen.timed_out().is_some())?;
        let is_settled = if let Some(took) = seen.timed_out() {
            // The batch may have had a shorter limit, or been slowed by other
            // processes.
            let is_excused = took < self.caller.limit || took < at_worst(alone.time, batch);
            is_excused || !alone.passed
        } else {
            alone.call.ended_like(seen) || alone.call.timed_out().is_some()
        };
        let passed_alone = alone.passed;
        self.findings.record(alone);
        // If the file has been found to keep state since this batch was run, that
        // explains the failure, and there is no need to repeat the batch.
        let is_outdated = batch.was_afresh != self.caller.afresh || self.needs_own_processes();
        if is_settled || (is_outdated && batch.ids.len() > 1) {
            return Ok(());
        }

        // What earlier calls left behind has filled the memory. The call on which
        // that happens differs from run to run, so a replay would look like chance.
        if passed_alone && seen.outcome.as_ref().is_err_and(Fault::is_out_of_memory) {
            self.isolate_more();
            return Ok(());
        }

        // A failure caused by state comes back on every replay. One caused by chance
        // may come back once by luck, so replay up to three times if that is cheap.
        let start = self.caller.machine.now();
        for _ in 0..3 {
            if let Some(by_chance) = self.replay(batch, seen, passed_alone)? {
                self.findings.record_chance(by_chance);
                return Ok(());
            }
            if seen.timed_out().is_some()
                || self.caller.machine.now() > start + Duration::from_secs(2)
            {
                break;
            }
        }
        self.isolate_more();
        Ok(())
    }

    /// Called when the file is found to keep state. The first time, each call gets the
    /// file's globals as they began. If that was not enough, each gets its own process.
    fn isolate_more(&mut self) {
        if self.caller.afresh {
            self.findings.isolation = Isolation::OwnProcess;
        } else {
            self.findings.isolation = Isolation::FreshState;
            self.findings.forget_batches();
            self.caller.afresh = true;
        }
    }

    pub fn needs_own_processes(&self) -> bool {
        self.findings.isolation == Isolation::OwnProcess
    }

    /// Repeats a batch up to a failure. Gives `None` if it went as before, and
    /// otherwise the failure that happened in only one of the two runs.
    fn replay(&self, batch: &Batch, seen: &Call, passed_alone: bool) -> Result<Option<Call>> {
        let ids = &batch.ids[..batch.ids.partition_point(|&id| id <= seen.id)];
        if ids.len() == 1 {
            return Ok(Some(seen.clone()));
        }
        let again = self
            .caller
            .with_fair_time(ids, seen.timed_out().is_some())?;
        let is_new = |call: &&Call| {
            batch
                .failures
                .binary_search_by_key(&call.id, |call| call.id)
                .is_err()
        };
        if let Some(new) = again.failures.iter().find(is_new) {
            return Ok(Some(new.clone()));
        }
        let repeats = again
            .failures
            .last()
            .is_some_and(|call| call.id == seen.id && (passed_alone || call.ended_like(seen)));
        // State can make a call so slow that it is in time only with the cores to itself.
        let is_as_slow = seen
            .timed_out()
            .is_some_and(|took| took < at_worst(again.last_time, batch));
        Ok((!repeats && !is_as_slow).then(|| seen.clone()))
    }

    /// Some code is right only after an earlier call. If a case that failed alone
    /// passes after another, the file keeps state, and the smaller cases that
    /// passed in a sweep may fail alone too.
    pub fn check_if_it_passes_warm(&mut self, alone: &Alone) -> Result<()> {
        let id = alone.call.id;
        let is_news =
            !alone.passed && alone.call.timed_out().is_none() && self.could_be_smallest(id);
        if !is_news || self.needs_own_processes() {
            return Ok(());
        }
        let warm_up = (0..id).find(|&other| self.findings.passed(other) == Some(true));
        let passes_warm = match (self.findings.passed(id), warm_up) {
            (None, Some(other)) => self
                .caller
                .with_fair_time(&[other, id], false)?
                .failures
                .is_empty(),
            (passed, _) => passed == Some(true),
        };
        if passes_warm {
            if self.caller.alone(id, false)?.passed {
                self.findings.by_chance.push(id);
            } else {
                self.isolate_more();
            }
        }
        Ok(())
    }
}

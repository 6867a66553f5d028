//! The search for the smallest failing input. To *sweep* is to run cases in order, many
//! to a process.
//!
//! 1. Sweep the examples. Most wrong files fail here, but the search goes on, since
//!    a smaller input will be easier to understand.
//! 2. Sweep the other cases, smallest first, until five sixths of the budget are spent.
//! 3. Run a few cases cold, each as the first call of its process.
//! 4. Run the examples and other special cases that are still left.
//! 5. If the sweep was cut short or cannot be trusted, spend the last sixth on a
//!    sample of every size.
//! 6. Run a classic's traps, the small inputs that break its usual wrong solutions, if a
//!    crash or a time-out has kept the search from them.
//! 7. If nothing has failed, run a classic's harsh cases, which are harder than the site's.

use std::time::Duration;

use anyhow::Result;

use super::{
    calls::{Batch, Caller},
    findings::Findings,
    machine::Machine,
    picks,
};
use crate::problem::Role;

/// The deadline of what must be run whatever the budget.
const NEVER: Duration = Duration::MAX;

pub struct Search<'a, M> {
    pub caller: Caller<'a, M>,
    pub findings: Findings,
    /// How many processes to run at once.
    pub shards: usize,
}

impl<M: Machine> Search<'_, M> {
    /// Takes the steps listed above. `is_quick` leaves out step 3.
    pub fn run(&mut self, budget: Duration, is_quick: bool) -> Result<()> {
        let Caller {
            suite,
            limit,
            machine,
            ..
        } = self.caller;
        // A call that times out in a sweep is repeated alone, with the whole limit.
        // With a short limit here, an endless loop is waited for once and not twice.
        self.sweep(|role| role == Role::Example, 1, limit / 20, NEVER)?;
        if self.findings.must_stop() {
            return self.run_remaining_traps();
        }
        let deadline = machine.now() + budget * 5 / 6;
        loop {
            let is_ordinary = |role| matches!(role, Role::Ordinary | Role::Exposing);
            self.sweep(is_ordinary, self.shards, limit, deadline)?;
            let swept_with = self.findings.isolation;
            if !is_quick {
                self.each_alone(picks::cold(suite), NEVER)?;
            }
            if self.findings.isolation == swept_with {
                self.top_up(budget / 6)?;
            }
            // If state has only now shown itself, the sweep's passes prove nothing.
            if self.findings.isolation == swept_with {
                break;
            }
        }
        self.run_remaining_traps()?;
        self.try_harsh()
    }

    /// Steps 4 and 5 of the list above. If the file keeps state even though its globals
    /// are reset for each call, what the file answered in a sweep proves nothing, so
    /// those results are forgotten. The cases that failed there are still the likeliest
    /// to fail alone, and are tried first.
    fn top_up(&mut self, budget: Duration) -> Result<()> {
        let suite = self.caller.suite;
        let suspects = if self.needs_own_processes() {
            self.findings.forget_batches()
        } else {
            Vec::new()
        };
        self.each_alone(
            self.not_yet_run(suite.ids(|role| !matches!(role, Role::Ordinary | Role::Harsh))),
            NEVER,
        )?;
        if self.needs_own_processes() || self.findings.out_of_time {
            let sample = self.not_yet_run(picks::sample(suite, &suspects));
            self.each_alone(sample, self.caller.machine.now() + budget)?;
        }
        Ok(())
    }

    /// Step 6 of the list above. A crash or a time-out ends the search, but a trap that
    /// was not reached may still tell the learner what is wrong.
    fn run_remaining_traps(&mut self) -> Result<()> {
        let suite = self.caller.suite;
        let traps = suite
            .ids(|role| role == Role::Exposing)
            .filter(|&id| suite.label(id).is_some());
        let limit = self.caller.limit;
        for id in self.not_yet_run(traps) {
            if !self.findings.must_stop() {
                self.findings.record(self.caller.alone(id, false)?);
            } else if self
                .findings
                .confirmed()
                .any(|alone| alone.call.timed_out().is_some())
            {
                // The learner has already waited for one time-out, so each trap gets a
                // twentieth of the limit. A time-out under so short a limit is only a
                // hint, and never the failing input that is reported.
                self.caller.limit = limit / 20;
                let alone = self.caller.alone(id, true)?;
                self.caller.limit = limit;
                match alone.call.timed_out() {
                    Some(_) => self.findings.stopped_traps.push(alone.call),
                    None => self.findings.record(alone),
                }
            }
        }
        Ok(())
    }

    /// Runs every case alone, whatever happens to the others.
    pub fn try_each(&mut self) -> Result<()> {
        for id in 0..self.caller.suite.len() {
            self.findings.record(self.caller.alone(id, false)?);
        }
        Ok(())
    }

    /// Runs cases in order, many to a process, and looks into what fails.
    fn sweep(
        &mut self,
        has_role: impl Fn(Role) -> bool,
        shards: usize,
        limit: Duration,
        deadline: Duration,
    ) -> Result<()> {
        // The cases are dealt out to several processes, the shards, and a time-out ends
        // them all. If that call then passes alone, it was only slowed by other
        // processes, and the loop starts new shards on the remaining cases. If the file
        // turns out to keep state, the loop starts over, with its globals reset for
        // each call.
        while !self.needs_own_processes() && !self.findings.is_flooded() {
            let horizon = self.findings.horizon();
            let ids = self.not_yet_run(
                self.caller
                    .suite
                    .ids(&has_role)
                    .take_while(|&id| id < horizon),
            );
            self.findings.out_of_time = !ids.is_empty() && self.caller.machine.now() >= deadline;
            if ids.is_empty() || self.findings.out_of_time {
                break;
            }
            let batches = self.caller.in_shards(&ids, shards, limit, deadline)?;

            // When one shard crashes, the others may be some way past that case. How
            // far is luck, and would make the counts differ from run to run.
            let fault = batches
                .iter()
                .filter_map(Batch::fault)
                .map(|call| call.id)
                .min();
            let mut suspects = Vec::new();
            for batch in &batches {
                self.findings
                    .record_batch(batch, fault.unwrap_or(usize::MAX));
                for call in [batch.failures.first(), batch.failures.last()]
                    .into_iter()
                    .flatten()
                {
                    suspects.push((batch, call));
                }
            }
            suspects.sort_by_key(|(_, call)| call.id);
            suspects.dedup_by_key(|(_, call)| call.id);
            // A shard's first failure may be the smallest. The very last failure is
            // repeated too: it came after the most calls, so it shows state best.
            let last = fault.or(suspects.last().map(|(_, call)| call.id));
            for (batch, call) in suspects {
                if self.could_be_smallest(call.id) || Some(call.id) == last {
                    self.examine(batch, call)?;
                }
            }
        }
        Ok(())
    }

    /// Gives each case a new process, as the site does, `shards` at a time. With
    /// a deadline, the time goes only to cases that could be the smallest failure.
    fn each_alone(&mut self, ids: Vec<usize>, deadline: Duration) -> Result<()> {
        let mut ids = ids.into_iter();
        while self.caller.machine.now() < deadline && !self.findings.must_stop() {
            let is_wanted = |&id: &usize| {
                id < self.findings.horizon()
                    && self.findings.alone(id).is_none()
                    && (deadline == NEVER || self.could_be_smallest(id))
            };
            let next: Vec<_> = ids.by_ref().filter(is_wanted).take(self.shards).collect();
            if next.is_empty() {
                break;
            }
            for batch in self.caller.each_in_own_process(&next)? {
                // A crash or a time-out earlier in this group has ended the search.
                // Drop this result, or the counts would depend on the number of shards.
                if batch.ids[0] >= self.findings.horizon() || self.findings.must_stop() {
                    continue;
                }
                if batch.timed_out_while_sharing() {
                    self.examine(&batch, &batch.failures[0])?;
                } else {
                    let alone = batch.only_call();
                    self.check_if_it_passes_warm(&alone)?;
                    self.findings.record(alone);
                }
            }
        }
        Ok(())
    }

    fn not_yet_run(&self, ids: impl Iterator<Item = usize>) -> Vec<usize> {
        ids.filter(|&id| self.findings.passed(id).is_none())
            .collect()
    }

    pub fn could_be_smallest(&self, id: usize) -> bool {
        self.findings
            .confirmed()
            .next()
            .is_none_or(|smallest| id < smallest.call.id)
    }
}

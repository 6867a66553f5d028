//! The search for the smallest failing input.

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
    /// Five sixths of the budget go to the cases in order, and the rest to a
    /// sample. `quick` leaves out the calls that only check for a cold start.
    pub fn run(&mut self, budget: Duration, quick: bool) -> Result<()> {
        let Caller {
            suite,
            limit,
            machine,
            ..
        } = self.caller;
        // A slow example is soon moved to a process of its own, so that a hang
        // costs about one limit and not two.
        self.sweep(|role| role == Role::Example, 1, limit / 20, NEVER)?;
        if self.findings.has_timed_out() {
            return Ok(());
        }
        let deadline = machine.now() + budget * 5 / 6;
        self.sweep(
            |role| matches!(role, Role::Ordinary | Role::Exposing),
            self.shards,
            limit,
            deadline,
        )?;
        if !quick {
            self.each_alone(picks::cold(suite), NEVER)?;
        }
        let knew_of_state = self.findings.keeps_state;
        self.top_up(budget / 6)?;
        if self.findings.keeps_state && !knew_of_state {
            self.top_up(budget / 6)?;
        }
        Ok(())
    }

    /// Makes up for what the sweeps did not reach, or what state has made void:
    /// first the cases that are always run, then a sample of the others.
    fn top_up(&mut self, budget: Duration) -> Result<()> {
        let suite = self.caller.suite;
        let suspects = if self.findings.keeps_state {
            self.findings.forget_batches()
        } else {
            Vec::new()
        };
        self.each_alone(
            self.not_yet_run(suite.ids(|role| role != Role::Ordinary)),
            NEVER,
        )?;
        if self.findings.keeps_state || self.findings.out_of_time {
            let sample = self.not_yet_run(picks::sample(suite, &suspects));
            self.each_alone(sample, self.caller.machine.now() + budget)?;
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
        // A second turn picks up after a time-out that was not the file's fault.
        while !self.findings.keeps_state && !self.findings.is_flooded() {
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

            // How far a shard got past another's fault is luck, and not counted.
            let fault = batches
                .iter()
                .filter_map(Batch::fault)
                .map(|call| call.id)
                .min();
            let mut suspects = Vec::new();
            for batch in &batches {
                self.findings
                    .record_batch(batch, fault.unwrap_or(usize::MAX));
                let ends = batch
                    .failures
                    .first()
                    .into_iter()
                    .chain(batch.failures.last());
                suspects.extend(ends.map(|call| (batch, call)));
            }
            suspects.sort_by_key(|(_, call)| call.id);
            suspects.dedup_by_key(|(_, call)| call.id);
            // The last failure shows state even in a file that is wrong anyway.
            let last = fault.or(suspects.last().map(|(_, call)| call.id));
            for (batch, call) in suspects {
                if self.could_be_smallest(call.id) || Some(call.id) == last {
                    self.examine(batch, call)?;
                }
            }
        }
        Ok(())
    }

    /// Gives each case a new process, as the site does. With a deadline, the
    /// time goes only to cases that could be the smallest failure.
    fn each_alone(&mut self, ids: Vec<usize>, deadline: Duration) -> Result<()> {
        let mut ids = ids.into_iter();
        while self.caller.machine.now() < deadline && !self.findings.has_timed_out() {
            let is_wanted = |&id: &usize| {
                id < self.findings.horizon()
                    && self.findings.alone(id).is_none()
                    && (deadline == NEVER || self.could_be_smallest(id))
            };
            let wave: Vec<_> = ids.by_ref().filter(is_wanted).take(self.shards).collect();
            if wave.is_empty() {
                break;
            }
            for batch in self.caller.wave(&wave)? {
                if batch.ids[0] >= self.findings.horizon() || self.findings.has_timed_out() {
                    continue;
                }
                if batch.timed_out_while_sharing() {
                    self.examine(&batch, &batch.failures[0])?;
                } else {
                    let alone = batch.only_call();
                    self.check_if_only_cold(&alone)?;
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

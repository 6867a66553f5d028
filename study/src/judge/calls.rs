//! Running cases, alone or together, and telling which of them passed.

use std::{
    fmt,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use anyhow::{Result, bail};

use super::machine::Machine;
use crate::{
    problem::{Suite, answer},
    runner::{Fault, Request},
};

/// A batch stops after this much text in wrong answers.
pub const FLOOD: usize = 32 << 20;

/// The error for a file whose top-level code fails.
#[derive(Debug)]
pub struct NotLoaded(pub Fault);

impl fmt::Display for NotLoaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message())
    }
}

/// One call, and how it ended.
#[derive(Clone, Debug)]
pub struct Call {
    pub id: usize,
    /// The answer as JSON, or what came instead.
    pub outcome: Result<String, Fault>,
}

impl Call {
    /// How long it ran, if it ran out of time.
    pub fn timed_out(&self) -> Option<Duration> {
        match self.outcome {
            Err(Fault::Timeout { took, .. }) => Some(took),
            _ => None,
        }
    }

    /// Messages and foreign values can hold addresses, so their text is ignored.
    pub fn ended_like(&self, other: &Self) -> bool {
        let is_foreign = |text| answer::holds_foreign(&answer::read(text));
        match (&self.outcome, &other.outcome) {
            (Ok(a), Ok(b)) => a == b || (is_foreign(a) && is_foreign(b)),
            (Err(_), Err(_)) => self.timed_out().is_some() == other.timed_out().is_some(),
            _ => false,
        }
    }
}

/// A call that had a process to itself.
#[derive(Clone, Debug)]
pub struct Alone {
    pub call: Call,
    pub passed: bool,
    pub time: Duration,
    pub prints: String,
}

/// The calls that one process made.
#[derive(Default)]
pub struct Batch {
    /// Those that ended, in order.
    pub ids: Vec<usize>,
    /// Those that failed. Only the last can be a crash or a time-out.
    pub failures: Vec<Call>,
    pub sharers: usize,
    /// The first call's answer and time.
    first: Option<(String, Duration)>,
    prints: String,
}

impl Batch {
    pub fn only_call(mut self) -> Alone {
        let (answer, time) = self.first.unwrap_or_default();
        let (id, outcome) = (self.ids[0], Ok(answer));
        Alone {
            passed: self.failures.is_empty(),
            call: self.failures.pop().unwrap_or(Call { id, outcome }),
            time,
            prints: self.prints,
        }
    }

    pub fn fault(&self) -> Option<&Call> {
        self.failures.last().filter(|call| call.outcome.is_err())
    }

    pub fn timed_out_while_sharing(&self) -> bool {
        self.sharers > 1 && self.fault().is_some_and(|call| call.timed_out().is_some())
    }
}

pub struct Caller<'a, M> {
    pub machine: &'a M,
    pub suite: &'a Suite,
    pub limit: Duration,
    /// What the drivers said about the file.
    pub notes: Mutex<Vec<String>>,
}

impl<M: Machine> Caller<'_, M> {
    /// Deals the cases out to `shards` processes. All stop at the first crash or
    /// time-out among them, or between two calls after the deadline.
    pub fn in_shards(
        &self,
        ids: &[usize],
        shards: usize,
        limit: Duration,
        deadline: Duration,
    ) -> Result<Vec<Batch>> {
        let shards = shards.min(ids.len());
        let first_fault = AtomicUsize::new(usize::MAX);
        let batches = self.machine.side_by_side(shards, |shard| {
            let ids: Vec<_> = ids[shard..].iter().step_by(shards).copied().collect();
            let batch = self.together(&ids, limit, false, |next, has_begun| {
                next < first_fault.load(Ordering::Relaxed)
                    && (has_begun || self.machine.now() < deadline)
            });
            let fault = batch
                .as_ref()
                .map_or(Some(0), |batch| batch.fault().map(|call| call.id));
            first_fault.fetch_min(fault.unwrap_or(usize::MAX), Ordering::Relaxed);
            batch
        });
        batches.into_iter().collect()
    }

    /// Gives each case a process of its own, all at once.
    pub fn wave(&self, ids: &[usize]) -> Result<Vec<Batch>> {
        let run = |index| self.together(&ids[index..=index], self.limit, false, |_, _| true);
        self.machine
            .side_by_side(ids.len(), run)
            .into_iter()
            .collect()
    }

    pub fn alone(&self, id: usize, exclusive: bool) -> Result<Alone> {
        self.exactly(&[id], exclusive).map(Batch::only_call)
    }

    /// Makes the calls in one process, such that a time-out is the file's own.
    /// `exclusive` saves a first try where a time-out is likely.
    pub fn exactly(&self, ids: &[usize], exclusive: bool) -> Result<Batch> {
        let batch = self.together(ids, self.limit, exclusive, |_, _| true)?;
        if batch.timed_out_while_sharing() && !exclusive {
            return self.exactly(ids, true);
        }
        Ok(batch)
    }

    /// `is_wanted` gets the next case, and whether its call has begun.
    fn together(
        &self,
        ids: &[usize],
        limit: Duration,
        exclusive: bool,
        is_wanted: impl Fn(usize, bool) -> bool,
    ) -> Result<Batch> {
        let calls: Vec<_> = ids.iter().map(|&id| self.suite.arguments(id)).collect();
        let request = Request {
            calls: &calls,
            limit,
            exclusive,
        };
        let (mut batch, mut ended, mut wrong_bytes) = (Batch::default(), 0, 0);
        let run = self.machine.run(&request, &mut |reply| {
            if let Some(reply) = reply {
                let id = ids[ended];
                batch
                    .first
                    .get_or_insert_with(|| (reply.text.into(), reply.time));
                if !self.suite.is_right(id, reply.text) {
                    wrong_bytes += reply.text.len();
                    let outcome = Ok(reply.text.into());
                    batch.failures.push(Call { id, outcome });
                }
                ended += 1;
            }
            wrong_bytes < FLOOD
                && ids
                    .get(ended)
                    .is_none_or(|&next| is_wanted(next, reply.is_none()))
        })?;
        *self.notes.lock().expect("no panic") = run.notes;

        match run.fault {
            None => {}
            Some(fault) if run.loaded => {
                let (id, outcome) = (ids[ended], Err(fault));
                batch.failures.push(Call { id, outcome });
                ended += 1;
            }
            Some(Fault::Timeout { .. }) if run.sharers > 1 && !exclusive => {
                return self.together(ids, limit, true, is_wanted);
            }
            Some(fault) => bail!(NotLoaded(fault)),
        }
        Ok(Batch {
            ids: ids[..ended].to_vec(),
            sharers: run.sharers,
            prints: run.prints,
            ..batch
        })
    }
}

//! Running cases, alone or many to a process, and telling which of them passed.
//!
//! This is the layer between the search, which thinks in the ids of cases, and
//! the runner, which knows only arguments and replies.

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
    problem::Suite,
    runner::{Fault, Remark, Request, is_cut},
    values::answer,
};

/// Wrong answers are kept, so a batch stops once it has this many bytes of them.
pub const FLOOD: usize = 32 << 20;

/// Ends the search of a file whose top-level code fails. No user sees this error.
#[derive(Debug)]
pub struct NotLoaded(pub Fault);

impl fmt::Display for NotLoaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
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

    /// Whether it failed in a way that takes seconds each time.
    pub fn is_costly_failure(&self) -> bool {
        matches!(
            self.outcome,
            Err(Fault::Timeout { .. } | Fault::AnswerTooLong)
        )
    }

    pub fn is_bad_access(&self) -> bool {
        matches!(self.outcome, Err(Fault::BadAccess(_)))
    }

    /// Whether two calls ended in the same way. An error's message, or an answer that
    /// JSON cannot hold, such as `<map object at 0x7f…>`, may have an address that
    /// differs in each run. So their text is not compared.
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
    pub processor_time: Duration,
    pub peak_bytes: Option<u64>,
    pub prints: String,
}

/// The calls that one process made.
#[derive(Default)]
pub struct Batch {
    /// The cases whose calls ended, in order.
    pub ids: Vec<usize>,
    /// The calls that failed. Only the last can be a crash or a time-out.
    pub failures: Vec<Call>,
    /// The most processes of ours that ran at once meanwhile, this one included.
    pub sharers: usize,
    /// Whether each call got the file's globals as they began.
    pub was_afresh: bool,
    /// The first call's answer, time and processor time.
    first: Option<(String, Duration, Duration)>,
    /// The time of the last call that was answered.
    pub last_time: Duration,
    peak_bytes: Option<u64>,
    prints: String,
}

impl Batch {
    /// For a batch of one call.
    pub fn only_call(mut self) -> Alone {
        let (answer, time, processor_time) = self.first.unwrap_or_default();
        let (id, outcome) = (self.ids[0], Ok(answer));
        Alone {
            passed: self.failures.is_empty(),
            call: self.failures.pop().unwrap_or(Call { id, outcome }),
            time,
            processor_time,
            peak_bytes: self.peak_bytes,
            prints: self.prints,
        }
    }

    /// The crash or time-out that ended it.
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
    /// Whether each call of a batch gets the file's globals as they began, which is
    /// slower.
    pub afresh: bool,
    /// What the drivers said about the file.
    pub remarks: Mutex<Vec<Remark>>,
}

impl<'a, M: Machine> Caller<'a, M> {
    pub fn new(machine: &'a M, suite: &'a Suite, limit: Duration) -> Self {
        Self {
            machine,
            suite,
            limit,
            afresh: false,
            remarks: Mutex::default(),
        }
    }

    /// Deals the cases out to `shards` processes, like cards. Once one crashes or
    /// times out, the others stop on reaching that case. After the deadline, each
    /// stops when its current call has ended.
    pub fn in_shards(
        &self,
        ids: &[usize],
        shards: usize,
        limit: Duration,
        deadline: Duration,
    ) -> Result<Vec<Batch>> {
        let shards = shards.min(ids.len());
        let first_fault = AtomicUsize::new(usize::MAX);
        let batches = self.machine.all_at_once(shards, |shard| {
            let ids: Vec<_> = ids[shard..].iter().step_by(shards).copied().collect();
            let batch = self.together(&ids, limit, false, |next, has_begun| {
                next < first_fault.load(Ordering::Relaxed)
                    && (has_begun || self.machine.now() < deadline)
            });
            let stop_at = match &batch {
                Ok(batch) => batch.fault().map_or(usize::MAX, |call| call.id),
                Err(_) => 0,
            };
            first_fault.fetch_min(stop_at, Ordering::Relaxed);
            batch
        });
        batches.into_iter().collect()
    }

    /// Gives each case a process of its own, all at once.
    pub fn each_in_own_process(&self, ids: &[usize]) -> Result<Vec<Batch>> {
        let run = |index| self.together(&ids[index..=index], self.limit, false, |_, _| true);
        self.machine
            .all_at_once(ids.len(), run)
            .into_iter()
            .collect()
    }

    pub fn alone(&self, id: usize, exclusive: bool) -> Result<Alone> {
        self.with_fair_time(&[id], exclusive).map(Batch::only_call)
    }

    /// Makes the calls in one process. If one times out while other processes
    /// run, they are made again with the cores to themselves. `exclusive` starts
    /// that way, which saves time where a time-out is likely.
    pub fn with_fair_time(&self, ids: &[usize], exclusive: bool) -> Result<Batch> {
        let batch = self.together(ids, self.limit, exclusive, |_, _| true)?;
        if batch.timed_out_while_sharing() && !exclusive {
            return self.with_fair_time(ids, true);
        }
        Ok(batch)
    }

    /// Makes the calls in one process, until `is_wanted` returns false. `is_wanted`
    /// gets the id of the next case to be answered, and whether that call has begun.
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
            afresh: self.afresh,
        };
        let (mut batch, mut ended, mut wrong_bytes) = (Batch::default(), 0, 0);
        let run = self.machine.run(&request, &mut |reply| {
            if let Some(reply) = reply {
                let id = ids[ended];
                batch
                    .first
                    .get_or_insert_with(|| (reply.text.into(), reply.time, reply.processor_time));
                batch.last_time = reply.time;
                if !self.suite.is_right(id, reply.text) {
                    wrong_bytes += reply.text.len();
                    let outcome = if is_cut(reply.text) {
                        Err(Fault::AnswerTooLong)
                    } else {
                        Ok(reply.text.into())
                    };
                    batch.failures.push(Call { id, outcome });
                }
                ended += 1;
            }
            wrong_bytes < FLOOD
                && batch.fault().is_none()
                && ids
                    .get(ended)
                    .is_none_or(|&next| is_wanted(next, reply.is_none()))
        })?;
        self.add_remarks(run.remarks);

        let was_sharing = run.sharers > 1 && !exclusive;
        match run.fault {
            None => {}
            // The system killed it, most likely for lack of memory. Our other processes
            // may have taken that memory, so try again with none of them running.
            Some(fault) if fault.is_by_the_system() && was_sharing => {
                return self.together(ids, limit, true, is_wanted);
            }
            Some(fault) if run.loaded => {
                let (id, outcome) = (ids[ended], Err(fault));
                batch.failures.push(Call { id, outcome });
                ended += 1;
            }
            // The top-level code may have timed out for sharing the cores.
            Some(Fault::Timeout { .. }) if was_sharing => {
                return self.together(ids, limit, true, is_wanted);
            }
            Some(fault) => bail!(NotLoaded(fault)),
        }
        Ok(Batch {
            ids: ids[..ended].to_vec(),
            sharers: run.sharers,
            was_afresh: self.afresh,
            peak_bytes: run.peak_bytes,
            prints: run.prints,
            ..batch
        })
    }

    fn add_remarks(&self, new: Vec<Remark>) {
        let mut remarks = self.remarks.lock().expect("no panic");
        for remark in new {
            if !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
    }
}

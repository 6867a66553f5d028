//! What is known of a file so far: which cases were run, and how each ended.
//!
//! A result from a batch is provisional, since the calls before it may have left
//! state behind. Only a failure that had a process of its own is *confirmed*.

use std::{collections::BTreeMap, time::Duration};

use super::{
    calls::{Alone, Batch, Call, FLOOD},
    slowness::Slowness,
};
use crate::problem::{Role, Suite};

pub struct Findings {
    /// For each case that was run, whether it passed.
    results: Vec<Option<bool>>,
    /// The calls that had a process of their own. A failure here is confirmed.
    alone: BTreeMap<usize, Alone>,
    /// The wrong answers in batches.
    wrong: Vec<Call>,
    /// The cases that failed once and passed another time, with no state to
    /// account for it.
    pub by_chance: Vec<usize>,
    pub isolation: Isolation,
    /// Whether the budget ran out with cases left.
    pub out_of_time: bool,
    pub slowness: Option<Slowness>,
    /// What the build with checks has found, if the plain build's failure comes first.
    pub bad_access: Option<Call>,
    /// The traps (a classic's small, tricky inputs) that timed out under the short
    /// limit which they get once another case has timed out.
    pub(super) stopped_traps: Vec<Call>,
    /// The harsh cases (those harder than the site's own) whose calls were stopped, and
    /// after how long.
    pub(super) stopped: Vec<(usize, Duration)>,
}

/// What it takes to keep a file's calls from changing one another's results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Isolation {
    /// No state has been seen.
    None,
    /// Each call gets the file's globals and statics as they began.
    FreshState,
    /// The state is out of the driver's reach, such as in a library. Each call needs a
    /// process of its own, so only a few cases can be run.
    OwnProcess,
}

/// How many cases were run, and how many of them failed.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub run: usize,
    pub failed: usize,
    pub left_out: usize,
}

impl Findings {
    pub(super) fn new(suite: &Suite) -> Self {
        Self {
            results: vec![None; suite.len()],
            alone: BTreeMap::new(),
            wrong: Vec::new(),
            by_chance: Vec::new(),
            isolation: Isolation::None,
            out_of_time: false,
            slowness: None,
            bad_access: None,
            stopped_traps: Vec::new(),
            stopped: Vec::new(),
        }
    }

    /// Takes note of the answers to the cases before `end`.
    pub(super) fn record_batch(&mut self, batch: &Batch, end: usize) {
        for &id in batch.ids.iter().take_while(|&&id| id < end) {
            self.results[id] = Some(true);
        }
        for call in batch.failures.iter().take_while(|call| call.id < end) {
            self.results[call.id] = Some(false);
            self.wrong.push(call.clone());
        }
    }

    /// A confirmed failure stays, whatever its case does later.
    pub(super) fn record(&mut self, alone: Alone) {
        let id = alone.call.id;
        if self.alone.get(&id).is_none_or(|known| known.passed) {
            self.results[id] = Some(alone.passed);
            self.alone.insert(id, alone);
        }
    }

    pub(super) fn record_chance(&mut self, call: Call) {
        self.by_chance.push(call.id);
        self.record(Alone {
            call,
            passed: false,
            time: Duration::ZERO,
            processor_time: Duration::ZERO,
            peak_bytes: None,
            prints: String::new(),
        });
    }

    /// Records an access out of bounds. Such an access reads whatever earlier calls or
    /// luck left in memory, which explains all that looked like state or chance, so
    /// those findings are dropped. With `comes_second`, another failure stays the
    /// verdict.
    pub(super) fn record_bad_access(&mut self, found: Alone, comes_second: bool) {
        self.isolation = Isolation::None;
        for id in std::mem::take(&mut self.by_chance) {
            self.alone.remove(&id);
        }
        if comes_second {
            self.bad_access.get_or_insert(found.call);
        } else {
            self.alone.remove(&found.call.id);
            self.record(found);
        }
    }

    /// Forgets every result from a batch. Once the file is known to keep state, only
    /// the calls that had their own process count. Gives the cases that had failed in
    /// batches.
    pub(super) fn forget_batches(&mut self) -> Vec<usize> {
        self.results.fill(None);
        for (&id, alone) in &self.alone {
            self.results[id] = Some(alone.passed);
        }
        self.wrong.drain(..).map(|call| call.id).collect()
    }

    /// Whether a call can end differently after other calls.
    pub fn keeps_state(&self) -> bool {
        self.isolation != Isolation::None
    }

    pub fn passed(&self, id: usize) -> Option<bool> {
        self.results[id]
    }

    pub fn alone(&self, id: usize) -> Option<&Alone> {
        self.alone.get(&id)
    }

    /// A harsh case that was stopped and did not pass on another try, with its limit.
    pub fn unfinished(&self) -> Option<(usize, Duration)> {
        let mut stopped = self.stopped.iter().copied();
        stopped.find(|&(id, _)| self.passed(id).is_none())
    }

    /// The confirmed failures, smallest first.
    pub fn confirmed(&self) -> impl Iterator<Item = &Alone> {
        self.alone.values().filter(|alone| !alone.passed)
    }

    /// The smallest confirmed crash or time-out.
    pub fn fault(&self) -> Option<&Call> {
        self.confirmed()
            .map(|alone| &alone.call)
            .find(|call| call.outcome.is_err())
    }

    /// Every failure, confirmed or not, once each and in no order.
    pub fn failures(&self) -> impl Iterator<Item = &Call> {
        let in_batches = self
            .wrong
            .iter()
            .filter(|call| !self.alone.contains_key(&call.id));
        in_batches.chain(self.confirmed().map(|alone| &alone.call))
    }

    /// The id at which the search ends: after a crash or a time-out, only
    /// smaller cases can give a smaller counterexample.
    pub(super) fn horizon(&self) -> usize {
        self.fault().map_or(usize::MAX, |fault| fault.id)
    }

    /// Whether the search is over, since each further failure would take seconds.
    pub(super) fn must_stop(&self) -> bool {
        self.confirmed().any(|alone| alone.call.is_costly_failure())
    }

    /// Whether the wrong answers take up as much memory as they may.
    pub(super) fn is_flooded(&self) -> bool {
        let lengths = self
            .wrong
            .iter()
            .filter_map(|call| call.outcome.as_ref().ok())
            .map(String::len);
        lengths.sum::<usize>() >= FLOOD
    }

    pub fn count(&self, ids: impl Iterator<Item = usize>) -> Count {
        let mut count = Count::default();
        for id in ids {
            count.run += usize::from(self.results[id].is_some());
            count.failed += usize::from(self.results[id] == Some(false));
            count.left_out += usize::from(self.results[id].is_none());
        }
        count
    }

    /// Counts the cases, each input once.
    ///
    /// Some inputs are in a suite twice: that of each known mistake, and in an
    /// exhaustive suite the examples and the largest too. The second copies are counted
    /// only where the count would mislead without them: when some ordinary cases were
    /// left out, so that a second copy may be the only one run, or when nothing but a
    /// second copy has failed.
    ///
    /// A harsh case that was not run does not count as left out, since even a right
    /// file may be too slow to reach the largest.
    pub fn total(&self, suite: &Suite) -> Count {
        let ordinary = self.count(suite.ids(|role| role == Role::Ordinary));
        let repeats = |role| role == Role::Exposing || (suite.exhaustive && role != Role::Ordinary);
        let is_due = |&id: &usize| suite.role(id) != Role::Harsh || self.results[id].is_some();
        let all = self.count((0..suite.len()).filter(is_due));
        let distinct = self.count(suite.ids(|role| !repeats(role)).filter(is_due));
        if ordinary.left_out == 0 && (distinct.failed > 0 || all.failed == 0) {
            return distinct;
        }
        // Second copies must not hide that something was left out.
        let at_least = ordinary.left_out.min(1);
        Count {
            left_out: (distinct.run + distinct.left_out)
                .saturating_sub(all.run)
                .max(at_least),
            ..all
        }
    }
}

//! Many calls in one process, and finding the call that brought it down.

use std::{collections::VecDeque, iter, time::Duration};

use anyhow::Result;

use super::{
    driver::{Driver, Outcome},
    program::Program,
};
use crate::entry::Case;

/// A driver holds its answers back for at most this long.
const FLUSH: Duration = Duration::from_millis(100);
/// The calls whose answers were lost took less than [`FLUSH`] together. So in
/// a replay, one that takes this long is the culprit.
const REPLAY_PATIENCE: Duration = Duration::from_secs(1);

pub struct Call {
    pub case: Case,
    pub outcome: Outcome,
    /// Meaningful only for a call that was a batch by itself.
    pub time: Duration,
}

impl Call {
    pub fn passed(&self) -> bool {
        self.outcome.answer() == Some(&self.case.expected)
    }
}

pub enum Step {
    Called(Call),
    /// A batch died, but its calls succeed in a new process.
    Unrepeatable,
    Done,
}

pub struct Batches<'a> {
    program: &'a Program,
    time_limit: Duration,
    driver: Option<Driver<'a>>,
    cases: Box<dyn Iterator<Item = Case>>,
    batch_size: usize,
    /// Taken from `cases` and not yet answered. The driver has the first `sent`.
    waiting: VecDeque<Case>,
    sent: usize,
    /// How a batch died, while `waiting` is replayed one call at a time.
    replaying: Option<Outcome>,
}

impl<'a> Batches<'a> {
    /// Takes over a driver that has loaded the file.
    pub fn new(driver: Driver<'a>, time_limit: Duration) -> Self {
        Self {
            program: driver.program,
            time_limit,
            driver: Some(driver),
            cases: Box::new(iter::empty()),
            batch_size: 1,
            waiting: VecDeque::new(),
            sent: 0,
            replaying: None,
        }
    }

    /// Sets the cases to call next, dropping any that are left.
    pub fn queue(&mut self, cases: impl Iterator<Item = Case> + 'static, batch_size: usize) {
        if self.sent > 0 {
            self.stop();
        }
        self.waiting.clear();
        (self.cases, self.batch_size, self.replaying) = (Box::new(cases), batch_size, None);
    }

    /// Ends the process. The next step starts another and carries on.
    pub fn stop(&mut self) {
        (self.driver, self.sent) = (None, 0);
    }

    pub fn step(&mut self) -> Result<Step> {
        // Stay a batch ahead, so that the driver never waits for us.
        while self.replaying.is_none() && self.waiting.len() <= self.batch_size {
            let before = self.waiting.len();
            self.waiting
                .extend(self.cases.by_ref().take(self.batch_size));
            if self.waiting.len() == before {
                break;
            }
        }
        if self.waiting.is_empty() {
            return Ok(self
                .replaying
                .take()
                .map_or(Step::Done, |_| Step::Unrepeatable));
        }

        let (mut outcome, time) = self.call()?;
        if outcome.is_fault() {
            self.stop();
            match self.replaying.take() {
                Some(death) => outcome = death,
                // Answers died in the driver's buffer, so any call may be to blame.
                None if self.batch_size > 1 => {
                    self.replaying = Some(outcome);
                    return self.step();
                }
                None => {}
            }
        }
        self.sent = self.sent.saturating_sub(1);
        let case = self.waiting.pop_front().expect("checked above");
        Ok(Step::Called(Call {
            case,
            outcome,
            time,
        }))
    }

    /// Sends what the driver lacks, and awaits the oldest call's outcome.
    fn call(&mut self) -> Result<(Outcome, Duration)> {
        let driver = match &mut self.driver {
            Some(driver) => driver,
            none => {
                let driver = none.insert(Driver::start(self.program, false)?);
                if let Err(fault) = driver.load(self.time_limit)? {
                    return Ok((fault, Duration::ZERO));
                }
                driver
            }
        };
        let (batch_size, patience) = match self.replaying {
            Some(_) => (1, self.time_limit.min(REPLAY_PATIENCE)),
            None if self.batch_size == 1 => (1, self.time_limit),
            None => (self.batch_size, self.time_limit + FLUSH),
        };
        let unsent: Vec<_> = self
            .waiting
            .range(self.sent..)
            .map(|case| &case.arguments)
            .collect();
        for batch in unsent.chunks(batch_size) {
            driver.send(batch)?;
        }
        self.sent = self.waiting.len();
        Ok((driver.reply(patience)?, driver.time))
    }
}

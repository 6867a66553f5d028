//! The search for the smallest failing input.

use std::{
    iter, mem,
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::ProgressBar;

use super::{
    batches::{Batches, Call, Step},
    driver::{Driver, Outcome},
    findings::{Failure, Findings},
    process::Output,
    program::Program,
    sample::sample,
};
use crate::entry::{Case, Entry, Role};

const BATCH: usize = 4096;
/// For the cases in order. With a sample's time, that makes a minute.
const BUDGET: Duration = Duration::from_secs(50);
const SAMPLE_TIME: Duration = Duration::from_secs(10);
/// After a fault, the other examples are tried only if they have been quick.
const EXAMPLES_TIME: Duration = Duration::from_secs(3);
/// A process's first calls can be wrong with or without state, so a later wrong
/// answer is confirmed too.
const SPOT_CHECK: usize = 16;

/// Why a run of cases ended.
#[derive(PartialEq)]
enum End {
    Done,
    Fault,
    OutOfTime,
    KeepsState,
}

struct Search<'a, 'p> {
    entry: &'a Entry,
    program: &'p Program,
    time_limit: Duration,
    batches: Batches<'p>,
    findings: Findings<'a>,
    /// The cases that failed even alone, which a sample might not include.
    failed_alone: Vec<Case>,
    progress: ProgressBar,
}

pub fn search<'a>(
    entry: &'a Entry,
    driver: Driver,
    time_limit: Duration,
    progress: ProgressBar,
) -> Result<Findings<'a>> {
    let mut search = Search {
        entry,
        program: driver.program,
        time_limit,
        batches: Batches::new(driver, time_limit),
        findings: Findings::new(entry),
        failed_alone: Vec::new(),
        progress,
    };
    if search.in_one_process()? == End::KeepsState || !search.confirm_fault()? {
        search.in_a_process_each()?;
    }
    Ok(search.findings)
}

impl Search<'_, '_> {
    fn in_one_process(&mut self) -> Result<End> {
        let start = Instant::now();
        for example in (self.entry.examples)() {
            match self.run(iter::once(example), 1, start + BUDGET)? {
                End::Done => {}
                End::Fault if start.elapsed() < EXAMPLES_TIME.min(self.time_limit) => {}
                End::Fault | End::OutOfTime => break,
                End::KeepsState => return Ok(End::KeepsState),
            }
        }

        let before = self.findings.cases;
        let mut end = self.run((self.entry.cases)(), BATCH, start + BUDGET)?;
        self.findings.exhaustive = self.entry.exhaustive && end == End::Done;
        if end == End::Done {
            let largest = (self.entry.largest)().into_iter();
            end = self.run(largest, 1, start + BUDGET + SAMPLE_TIME)?;
        } else if end == End::OutOfTime && self.findings.smallest_failure.is_none() {
            // The small cases alone would let most mistakes through.
            self.findings.out_of_time = true;
            self.batches.stop();
            let sample = sample(self.entry, self.findings.cases - before);
            end = self.run(sample.into_iter(), 1, Instant::now() + SAMPLE_TIME)?;
        }
        self.findings.out_of_time |= end == End::OutOfTime;
        self.findings.cut_short = end == End::Fault;
        Ok(end)
    }

    fn run(
        &mut self,
        cases: impl Iterator<Item = Case> + 'static,
        batch_size: usize,
        deadline: Instant,
    ) -> Result<End> {
        self.batches.queue(cases, batch_size);
        while Instant::now() < deadline {
            let call = match self.batches.step()? {
                Step::Called(call) => call,
                Step::Unrepeatable => return Ok(End::KeepsState),
                Step::Done => return Ok(End::Done),
            };
            let counted = !self.entry.exhaustive || call.case.role == Role::Ordinary;
            self.record(&call, counted);
            if call.passed() {
                continue;
            }

            let Call { case, outcome, .. } = call;
            let (is_smallest, is_fault) =
                (self.findings.would_be_smallest(&case), outcome.is_fault());
            let mut failure = Failure {
                case,
                outcome,
                output: Output::default(),
            };
            // A fault can be slow to confirm, so only the smallest is, at the end.
            let worth_confirming = !is_fault && (is_smallest || self.findings.failed == SPOT_CHECK);
            if worth_confirming && !self.confirm(&mut failure)? {
                return Ok(End::KeepsState);
            }
            if is_smallest {
                self.findings.smallest_failure = Some(failure);
            }
            if is_fault {
                return Ok(End::Fault);
            }
        }
        Ok(End::OutOfTime)
    }

    /// False if the smallest failure is a fault that does not happen alone.
    fn confirm_fault(&mut self) -> Result<bool> {
        let smallest = &mut self.findings.smallest_failure;
        let Some(mut failure) = smallest.take_if(|failure| failure.outcome.is_fault()) else {
            return Ok(true);
        };
        let confirmed = self.confirm(&mut failure)?;
        self.findings.smallest_failure = Some(failure);
        Ok(confirmed)
    }

    /// Repeats a failure in a fresh process, and says whether it ends alike.
    fn confirm(&mut self, failure: &mut Failure) -> Result<bool> {
        let (call, output) = self.call_alone(failure.case.clone())?;
        let alike = match (&failure.outcome, &call.outcome) {
            // Its text may hold an address.
            (Outcome::Foreign(_), Outcome::Foreign(_)) => true,
            (first, second) => first == second || (first.is_fault() && second.is_fault()),
        };
        if !call.passed() && call.case.role == Role::Ordinary {
            self.failed_alone.push(call.case);
        }
        (failure.outcome, failure.output) = (call.outcome, output);
        Ok(alike)
    }

    /// Starts afresh, because nothing seen in a shared process can be trusted.
    fn in_a_process_each(&mut self) -> Result<()> {
        self.batches.stop();
        self.findings = Findings::new(self.entry);
        self.findings.keeps_state = true;
        let cases = (self.entry.examples)()
            .into_iter()
            .chain(mem::take(&mut self.failed_alone))
            .chain(sample(self.entry, 0));
        let deadline = Instant::now() + SAMPLE_TIME;
        for case in cases.take_while(|_| Instant::now() < deadline) {
            let is_smallest = self.findings.would_be_smallest(&case);
            if self.findings.cut_short && !is_smallest {
                continue;
            }
            let (call, output) = self.call_alone(case)?;
            self.findings.cut_short |= call.outcome.is_fault();
            self.record(&call, true);
            if !call.passed() && is_smallest {
                let Call { case, outcome, .. } = call;
                self.findings.smallest_failure = Some(Failure {
                    case,
                    outcome,
                    output,
                });
            }
        }
        Ok(())
    }

    fn call_alone(&mut self, case: Case) -> Result<(Call, Output)> {
        self.batches.stop();
        let mut driver = Driver::start(self.program, true)?;
        let outcome = match driver.load(self.time_limit)? {
            Ok(()) => {
                driver.send(&[&case.arguments])?;
                driver.reply(self.time_limit)?
            }
            Err(fault) => fault,
        };
        let time = driver.time;
        let call = Call {
            case,
            outcome,
            time,
        };
        let output = if call.passed() {
            Output::default()
        } else {
            driver.finish()?
        };
        Ok((call, output))
    }

    fn record(&mut self, call: &Call, counted: bool) {
        self.findings.record(call, counted);
        self.progress.set_position(self.findings.cases as u64);
    }
}

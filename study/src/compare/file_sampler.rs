//! Timing a file, inside its driver.
//!
//! The driver reads the clock around a run of calls, so starting the process and
//! parsing the arguments are not counted. How many calls make a sample is learned
//! from the samples before it.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::contestant::{MIN_SAMPLE, Sampler};
use crate::{
    problem::Workload,
    runner::{Program, Session},
    values::real,
};

/// How long a new process runs untimed, so that a JVM or V8 can compile the hot code.
const WARM_UP: Duration = Duration::from_millis(600);
/// After a call this slow, the warm-up skips the larger sizes of that shape, which
/// would use up all its time.
const SLOW_NS: f64 = 300_000.0;
/// A harsh workload is harder than what the site is known to test. A file that does not
/// answer one within this time is not timed on it, nor on larger ones of its shape.
const HARSH_LIMIT: Duration = Duration::from_secs(1);
/// The most bytes of arguments in one sample. A driver parses them all before it starts
/// the clock, so they must not be many.
const MAX_SAMPLE_BYTES: usize = 512 << 10;

pub struct FileSampler<'a> {
    program: &'a Program,
    workloads: &'a [Workload],
    /// The indices of the workloads on which the file is too slow to be timed.
    too_harsh: Vec<usize>,
    time_limit: Duration,
    session: Option<Session<'a>>,
    /// The pace of each workload, by its index.
    paces: HashMap<usize, Pace>,
    /// The workload on which a call failed during the warm-up, which visits them all.
    failed_in_warm_up: Option<usize>,
}

#[derive(Clone, Copy)]
struct Pace {
    /// How many calls the next sample makes, and the case that it starts at.
    calls: usize,
    next: usize,
}

/// The first sample is a single call, since that may take seconds.
const FIRST_PACE: Pace = Pace { calls: 1, next: 0 };

impl<'a> FileSampler<'a> {
    pub fn new(
        program: &'a Program,
        workloads: &'a [Workload],
        time_limit: Duration,
    ) -> Result<Self> {
        let mut too_harsh: Vec<usize> = Vec::new();
        for (index, workload) in workloads
            .iter()
            .enumerate()
            .filter(|(_, workload)| workload.is_harsh)
        {
            let has_ended = too_harsh
                .last()
                .is_some_and(|&last| workloads[last].name == workload.name);
            let (first_input, limit) = (workload.cases.arguments(0), HARSH_LIMIT.min(time_limit));
            if has_ended
                || Session::for_timing(program)?
                    .sample(&[first_input], limit)?
                    .is_none()
            {
                too_harsh.push(index);
            }
        }
        Ok(Self {
            too_harsh,
            program,
            workloads,
            time_limit,
            session: None,
            paces: HashMap::new(),
            failed_in_warm_up: None,
        })
    }

    /// Goes round the workloads, leaving out the sizes above one that is slow.
    fn warm_up(&mut self) -> Result<()> {
        let workloads = self.workloads;
        let start = Instant::now();
        let mut slow_shape = None;
        for index in (0..workloads.len())
            .cycle()
            .take_while(|_| start.elapsed() < WARM_UP)
        {
            if self.sits_out(index) || (index > 0 && slow_shape == Some(&workloads[index].name)) {
                continue;
            }
            let Some(ns) = self.take(index)? else {
                self.failed_in_warm_up = Some(index);
                break;
            };
            slow_shape = (ns > SLOW_NS).then_some(&workloads[index].name);
        }
        Ok(())
    }

    /// Takes one sample, and works out from its time how many calls the next should
    /// make.
    fn take(&mut self, index: usize) -> Result<Option<f64>> {
        let Some(session) = &mut self.session else {
            return Ok(None);
        };
        let (cases, pace) = (
            &self.workloads[index].cases,
            self.paces.entry(index).or_insert(FIRST_PACE),
        );
        let ids: Vec<_> = (pace.next..)
            .take(pace.calls)
            .map(|id| id % cases.len())
            .collect();
        let calls: Vec<_> = ids.iter().map(|&id| cases.arguments(id)).collect();
        let sample = session.sample(&calls, self.time_limit)?;
        let Some((time, _)) =
            sample.filter(|(_, answer)| cases.is_right(ids[ids.len() - 1], answer))
        else {
            self.session = None;
            return Ok(None);
        };

        // No clock is finer than this, and a time of zero has no ratio.
        let time = time.max(Duration::from_nanos(1));
        let wanted =
            usize::try_from(MIN_SAMPLE.as_nanos() * calls.len() as u128 / time.as_nanos())?;
        let room = MAX_SAMPLE_BYTES / calls[0].len();
        *pace = Pace {
            calls: (wanted + 1).min(room).clamp(1, 30 * calls.len()),
            next: pace.next + calls.len(),
        };
        Ok(Some(time.as_secs_f64() * 1e9 / real(calls.len())))
    }

    fn calls(&self, index: usize) -> usize {
        self.paces.get(&index).unwrap_or(&FIRST_PACE).calls
    }
}

impl Sampler for FileSampler<'_> {
    fn sample(&mut self, index: usize) -> Result<Option<f64>> {
        if self.session.is_none() {
            self.session = Some(Session::for_timing(self.program)?);
            if self.program.language().warms_up {
                self.warm_up()?;
            }
        }
        loop {
            // A sample that was far too short is thrown away, and taken again with more
            // calls.
            let calls = self.calls(index);
            let sample = self.take(index)?;
            if sample.is_none() || self.calls(index) <= 3 * calls {
                return Ok(sample);
            }
        }
    }

    fn failed_elsewhere(&self) -> Option<usize> {
        self.failed_in_warm_up
    }

    fn sits_out(&self, index: usize) -> bool {
        self.too_harsh.contains(&index)
    }

    fn renew(&mut self) {
        self.session = None;
    }
}

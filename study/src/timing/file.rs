//! Timing a file, inside its driver.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{MIN_SAMPLE, Timer, real};
use crate::{
    problem::Workload,
    runner::{Program, Session},
};

/// For a JVM or V8 to compile the hot code.
const WARM_UP: Duration = Duration::from_millis(600);
/// A driver parses all of a sample's arguments first, so they must be few.
const MAX_SAMPLE_BYTES: usize = 512 << 10;

pub struct FileTimer<'a> {
    program: &'a Program,
    time_limit: Duration,
    session: Option<Session<'a>>,
    /// For each workload's index.
    paces: HashMap<usize, Pace>,
}

#[derive(Clone, Copy)]
struct Pace {
    /// How many calls the next sample makes, and the case that it starts at.
    calls: usize,
    next: usize,
}

/// The first sample is a single call, since that may take seconds.
const FIRST_PACE: Pace = Pace { calls: 1, next: 0 };

impl<'a> FileTimer<'a> {
    pub fn new(program: &'a Program, time_limit: Duration) -> Self {
        Self {
            program,
            time_limit,
            session: None,
            paces: HashMap::new(),
        }
    }

    /// Goes round the workloads, leaving out the sizes above one that is slow.
    fn warm_up(&mut self, workloads: &[Workload]) -> Result<()> {
        let start = Instant::now();
        let mut slow_shape = None;
        for index in (0..workloads.len())
            .cycle()
            .take_while(|_| start.elapsed() < WARM_UP)
        {
            if index > 0 && slow_shape == Some(workloads[index].name) {
                continue;
            }
            let Some(ns) = self.take(workloads, index)? else {
                break;
            };
            slow_shape = (ns > 0.3e6).then_some(workloads[index].name);
        }
        Ok(())
    }

    /// One sample, which also sets the pace of the next.
    fn take(&mut self, workloads: &[Workload], index: usize) -> Result<Option<f64>> {
        let Some(session) = &mut self.session else {
            return Ok(None);
        };
        let (cases, pace) = (
            &workloads[index].cases,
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

impl Timer for FileTimer<'_> {
    fn sample(&mut self, workloads: &[Workload], index: usize) -> Result<Option<f64>> {
        if self.session.is_none() {
            self.session = Some(Session::for_timing(self.program)?);
            if self.program.language().warms_up {
                self.warm_up(workloads)?;
            }
        }
        loop {
            // A sample that was far too short only serves to set the pace.
            let calls = self.calls(index);
            let sample = self.take(workloads, index)?;
            if sample.is_none() || self.calls(index) <= 3 * calls {
                return Ok(sample);
            }
        }
    }

    fn renew(&mut self) {
        self.session = None;
    }
}

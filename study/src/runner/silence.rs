//! How long a driver has gone without a reply, and how much of that is its own doing.
//!
//! On a busy machine, a call spends part of its time waiting for a core. That must
//! not make it a time-out, so where the system tells of that wait, it is taken off.

use std::time::{Duration, Instant};

use super::process::Process;

/// The system is first asked about the wait for a core after this long, so that short
/// calls are spared the cost of asking.
const FIRST_LOOK: Duration = Duration::from_millis(30);
/// At most this share of a call's time is taken off as waiting for a core. An endless
/// loop in a hundred threads waits nearly all the time, and must still be stopped.
const MOST_EXCUSED: f64 = 0.9;

pub struct Silence {
    since: Instant,
    /// How long the process had waited for a core at the first look.
    queued_before: Option<Duration>,
}

impl Silence {
    pub fn begin() -> Self {
        Self {
            since: Instant::now(),
            queued_before: None,
        }
    }

    /// How long the silence has lasted, by the clock on the wall. Call this now and
    /// then, so that it can set `queued_before`.
    pub fn watch(&mut self, process: &Process) -> Duration {
        let length = self.since.elapsed();
        if length > FIRST_LOOK && self.queued_before.is_none() {
            self.queued_before = Some(process.time_queued());
        }
        length
    }

    /// What remains of `time` without the wait for a core, if that is above `limit`.
    pub fn over(&self, limit: Duration, time: Duration, process: &Process) -> Option<Duration> {
        if time <= limit {
            return None;
        }
        let queued = self.queued_before.map_or(Duration::ZERO, |before| {
            process.time_queued().saturating_sub(before)
        });
        let own_time = time.saturating_sub(queued.min(time.mul_f64(MOST_EXCUSED)));
        (own_time > limit).then_some(own_time)
    }
}

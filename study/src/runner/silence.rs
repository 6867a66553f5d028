//! How long a driver has gone without a reply, and how much of that is its own doing.
//!
//! On a busy machine, a call spends part of its time waiting for a core. That must
//! not make it a time-out, so where the system tells of that wait, it is taken off.

use std::time::{Duration, Instant};

use super::process::Process;

/// A call that is shorter than this never pays for asking the system.
const FIRST_LOOK: Duration = Duration::from_millis(30);
/// No more than this share is taken off. An endless loop in a hundred threads waits
/// nearly all the time, and must still be stopped.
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

    /// Its length by the clock on the wall. Call it now and then while it lasts.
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

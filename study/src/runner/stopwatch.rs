//! How long one file's processes have run, which is what counts against `--budget`.
//!
//! The clock on the wall would charge a file for what others do: for waiting while
//! another file has the cores to itself, or for crawling because `--jobs` is far above
//! the number of cores. So this stopwatch runs only while the file has a process, and
//! more slowly while there are too few cores for all.

use std::{
    sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{cores, process};

#[derive(Default)]
pub struct Stopwatch {
    nanoseconds: AtomicU64,
    /// How many processes the file has now.
    processes: AtomicU32,
}

/// One process's part in a [`Stopwatch`], until this is dropped.
pub struct Lap<'a> {
    stopwatch: &'a Stopwatch,
    last_tick: Instant,
}

impl Stopwatch {
    pub fn elapsed(&self) -> Duration {
        Duration::from_nanos(self.nanoseconds.load(Relaxed))
    }

    pub fn lap(&self) -> Lap<'_> {
        self.processes.fetch_add(1, Relaxed);
        Lap {
            stopwatch: self,
            last_tick: Instant::now(),
        }
    }
}

impl Lap<'_> {
    /// Adds this process's share of the time since the last tick.
    pub fn tick(&mut self) {
        let passed = self.last_tick.elapsed();
        self.last_tick += passed;
        let per_core = process::alive()
            .div_ceil(cores::count())
            .try_into()
            .unwrap_or(u32::MAX);
        // Two processes of one file that run for a second have used one second.
        let share = passed / self.stopwatch.processes.load(Relaxed).max(per_core);
        self.stopwatch
            .nanoseconds
            .fetch_add(share.as_nanos().try_into().unwrap_or_default(), Relaxed);
    }
}

impl Drop for Lap<'_> {
    fn drop(&mut self) {
        self.tick();
        self.stopwatch.processes.fetch_sub(1, Relaxed);
    }
}

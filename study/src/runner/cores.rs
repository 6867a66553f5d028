//! Sharing the processor's cores among our processes.
//!
//! Processes normally run side by side, which can slow each of them. That must
//! not cost a file its verdict, so a call that timed out is made again with the
//! cores to itself. A reader-writer lock is exactly this: many may share it, or
//! one may have it alone.

use std::{
    num::NonZero,
    sync::{LazyLock, RwLock},
    thread,
};

static CORES: RwLock<()> = RwLock::new(());

/// How many cores there are.
pub fn count() -> usize {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *COUNT
}

/// Waits for its turn, and then does work that starts a process.
pub fn with_turn<T>(exclusive: bool, work: impl FnOnce() -> T) -> T {
    if exclusive {
        let _alone = CORES.write();
        work()
    } else {
        let _shared = CORES.read();
        work()
    }
}

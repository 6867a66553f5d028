//! A child process that leaves no descendant behind.
//!
//! Dropping a [`Process`] ends it and all that it started. Ctrl-C does not end
//! `study` at once either: it sets a flag, which becomes an error wherever we
//! wait, so that every such drop still happens.

use std::{
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::{
    capture::Capture,
    confinement::Confinement,
    cores,
    errors::{Interrupted, MachineError},
    system::{self, Group},
};
use crate::text;

/// Installs the Ctrl-C handler on first use.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::default();
    system::prepare(&interrupted);
    interrupted
});

/// How many processes of ours are alive.
static ALIVE: Mutex<usize> = Mutex::new(0);

/// Ends all work in progress, as Ctrl-C does.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Call before making anything that needs cleaning up, and while waiting.
pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
    Ok(())
}

pub fn alive() -> usize {
    *ALIVE.lock().expect("no panic")
}

/// Does heavy work inside `study`, counted as one more running process. So a call that
/// times out meanwhile is known to have shared the cores, and its repeat with the cores
/// to itself waits until this work is done.
pub fn like_a_process<T>(work: impl FnOnce() -> T) -> T {
    cores::with_turn(false, || {
        let _counted = Counted::new();
        work()
    })
}

/// Sleeps between two looks at a process: briefly at first, up to 10 ms later.
pub fn pause(waited: Duration) {
    thread::sleep((waited / 30).clamp(Duration::from_micros(500), Duration::from_millis(10)));
}

pub struct Process {
    // Fields are dropped in this order, so the process ends before it leaves `ALIVE`.
    group: Group,
    captures: [Option<Capture>; 2],
    _counted: Counted,
}

pub struct Output {
    pub prints: String,
    pub errors: String,
}

impl Process {
    /// Starts a command with empty input. Its standard error is always kept.
    pub fn spawn(
        mut command: Command,
        confinement: Option<&Confinement>,
        keep_prints: bool,
    ) -> Result<Self> {
        check_interrupt()?;
        let tool = text::file_name(Path::new(command.get_program()));
        let prints = if keep_prints {
            Stdio::piped()
        } else {
            Stdio::null()
        };
        command
            .stdin(Stdio::null())
            .stdout(prints)
            .stderr(Stdio::piped());
        let counted = Counted::new();
        let mut group = match confinement {
            Some(confinement) => confinement
                .around(|| Group::spawn(command))
                .context(MachineError::CannotStartConfined(tool))?,
            None => Group::spawn(command).context(MachineError::CannotStart(tool))?,
        };
        let (prints, errors) = group.pipes();
        Ok(Self {
            group,
            captures: [prints.map(Capture::new), errors.map(Capture::new)],
            _counted: counted,
        })
    }

    pub fn limit(&self, memory: Option<u64>) {
        self.group.limit(memory);
    }

    pub fn peak_bytes(&self) -> Option<u64> {
        self.group.peak_bytes()
    }

    pub fn time_queued(&self) -> Duration {
        self.group.time_queued()
    }

    /// The exit status, or `None` if the process outlasts `patience`.
    pub fn wait(&mut self, patience: Duration) -> Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            let status = self.group.status()?;
            // Checked after the status: on Windows, Ctrl-C ends the child as well, and
            // that must not be taken for a crash.
            check_interrupt()?;
            if status.is_some() || start.elapsed() >= patience {
                return Ok(status);
            }
            pause(start.elapsed());
        }
    }

    /// Ends the process, and gives what it wrote.
    pub fn output(mut self) -> Output {
        let captures = std::mem::take(&mut self.captures);
        drop(self);
        let [prints, errors] =
            captures.map(|capture| capture.map(Capture::text).unwrap_or_default());
        Output { prints, errors }
    }
}

/// One process's share of [`ALIVE`].
struct Counted;

impl Counted {
    fn new() -> Self {
        *ALIVE.lock().expect("no panic") += 1;
        Self
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut alive = ALIVE.lock().expect("no panic");
        *alive -= 1;
        if *alive == 0 {
            system::end_strays();
        }
    }
}

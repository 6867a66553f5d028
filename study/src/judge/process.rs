//! A child process that leaves no descendant behind. One runs at a time.

use std::{
    fmt, fs, io,
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use rustix::process::{self as os, Pid, Signal, WaitOptions};

use super::capture::capture;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The children that `study` had from the start, as in `study … > >(tee log)`.
/// They are not ours to end. First use also prepares for the ones that are.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
    // Ctrl-C becomes an error, so that destructors get to clean up.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).expect("the only handler");
    // Orphans become our children, even those that left their process group.
    #[cfg(target_os = "linux")]
    let _ = os::set_child_subreaper(Some(os::getpid()));
    children()
});

/// The error that Ctrl-C, SIGTERM or SIGHUP turns into.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

/// Call before making anything that needs cleaning up, and while waiting.
pub fn check_interrupt() -> Result<()> {
    LazyLock::force(&INHERITED);
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
    Ok(())
}

pub struct Process {
    child: Child,
    readers: [Option<JoinHandle<String>>; 2],
}

#[derive(Default)]
pub struct Output {
    pub prints: String,
    pub errors: String,
}

impl Process {
    /// Starts a command with empty input, and its output captured or dropped.
    pub fn spawn(command: &mut Command, captured: bool) -> io::Result<Self> {
        let output = if captured { Stdio::piped } else { Stdio::null };
        command
            .stdin(Stdio::null())
            .stdout(output())
            .stderr(output());
        let mut child = command.process_group(0).spawn()?;
        let readers = [
            child.stdout.take().map(capture),
            child.stderr.take().map(capture),
        ];
        Ok(Self { child, readers })
    }

    /// Forbids core dumps, and caps the heap and other writable memory.
    pub fn limit(&self, memory: Option<u64>) {
        #[cfg(target_os = "linux")]
        for (resource, bytes) in [(os::Resource::Core, Some(0)), (os::Resource::Data, memory)] {
            let limit = os::Rlimit {
                current: bytes,
                maximum: bytes,
            };
            if bytes.is_some() {
                // This fails only if the process has ended or has a lower limit.
                let _ = os::prlimit(Some(Pid::from_child(&self.child)), resource, limit);
            }
        }
    }

    /// The exit status, or `None` if the process outlasts `patience`.
    pub fn wait(&mut self, patience: Duration) -> Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            check_interrupt()?;
            let status = self.child.try_wait()?;
            if status.is_some() || start.elapsed() >= patience {
                return Ok(status);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends the process, and gives what was captured.
    pub fn output(mut self) -> Output {
        let readers = std::mem::take(&mut self.readers);
        drop(self);
        let [prints, errors] = readers.map(|thread| {
            thread
                .and_then(|thread| thread.join().ok())
                .unwrap_or_default()
        });
        Output { prints, errors }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each of these fails only if what it would end is gone already.
        let _ = os::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
        while let Some(orphan) = children().into_iter().find(|pid| !INHERITED.contains(pid))
            && os::kill_process(orphan, Signal::KILL).is_ok()
        {
            let _ = os::waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

/// The children of all our threads. Empty where there is no `/proc`.
fn children() -> Vec<Pid> {
    let threads = fs::read_dir("/proc/self/task")
        .into_iter()
        .flatten()
        .flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    let pids: String = lists.collect();
    pids.split_whitespace()
        .filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
        .collect()
}

//! Linux and macOS: process groups and signals.

use std::{
    fs::{self, Permissions},
    io::{self, IsTerminal},
    os::unix::{
        fs::PermissionsExt,
        process::{CommandExt, ExitStatusExt},
    },
    path::{Path, PathBuf},
    process::{Child, ChildStderr, ChildStdout, Command, ExitStatus},
    sync::{Arc, LazyLock, atomic::AtomicBool},
    time::Duration,
};

use rustix::{
    process::{self as os, Pid, Signal, WaitOptions},
    time::{ClockId, clock_gettime},
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::exit::{Exit, LikelyCause};

/// How much processor time can pass unmeasured.
pub const PROCESSOR_CLOCK_TICK: Duration = Duration::from_micros(1);

/// The children that `study` had from the start, as in `study … > >(tee log)`.
/// They are not ours to end.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(children);

/// A process and its descendants, which end when this is dropped.
pub struct Group(Child);

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdout.take(), self.0.stderr.take())
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    /// The most physical memory that the process has held. Only Linux tells, and only
    /// while the process lives. What `wait4` tells afterwards would include the memory
    /// of `study` itself, which the child shared until it started its own program.
    pub fn peak_bytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        let kibibytes: u64 = peak.trim_end_matches("kB").trim().parse().ok()?;
        Some(kibibytes * 1024)
    }

    /// The total time spent waiting for a core, by whichever of its threads has waited
    /// most. Only Linux tells.
    pub fn time_queued(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id()));
        let waits = threads.into_iter().flatten().filter_map(|thread| {
            let statistics = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            statistics.split(' ').nth(1)?.parse().ok()
        });
        Duration::from_nanos(waits.max().unwrap_or_default())
    }

    /// Forbids core dumps, and caps the heap and other writable memory. Only
    /// Linux can set another process's limits.
    #[cfg_attr(
        not(target_os = "linux"),
        expect(unused_variables, clippy::unused_self)
    )]
    pub fn limit(&self, memory: Option<u64>) {
        #[cfg(target_os = "linux")]
        for (resource, bytes) in [(os::Resource::Core, Some(0)), (os::Resource::Data, memory)] {
            let limit = os::Rlimit {
                current: bytes,
                maximum: bytes,
            };
            if bytes.is_some() {
                // This fails only if the process has ended or has a lower limit.
                let _ = os::prlimit(Some(Pid::from_child(&self.0)), resource, limit);
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if what it would end is gone already.
        let _ = os::kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Makes the signals that would end `study` set a flag instead, and has
/// orphans become our children, so that [`end_strays`] can find them.
pub fn prepare(interrupted: &Arc<AtomicBool>) {
    let hang_up = (!ignores_hang_up()).then_some(SIGHUP);
    for signal in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up) {
        signal_hook::flag::register(signal, Arc::clone(interrupted)).expect("it can be caught");
    }
    #[cfg(target_os = "linux")]
    let _ = os::set_child_subreaper(Some(os::getpid()));
    LazyLock::force(&INHERITED);
}

/// Whether we run under `nohup`. Only Linux tells; elsewhere the sign is that
/// `nohup` leaves no output on the terminal.
fn ignores_hang_up() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.map(|mask| u64::from_str_radix(mask.trim(), 16)) {
        Some(Ok(ignored)) => ignored & (1 << (SIGHUP - 1)) != 0,
        _ => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

/// Ends the descendants that left their group. Call it while no group is alive.
pub fn end_strays() {
    while let Some(stray) = children().into_iter().find(|pid| !INHERITED.contains(pid))
        && os::kill_process(stray, Signal::KILL).is_ok()
    {
        let _ = os::waitpid(Some(stray), WaitOptions::empty());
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

/// How a process ended, and what that most often means.
pub fn describe(status: ExitStatus) -> Exit {
    let cause = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => Some(LikelyCause::BadAccess),
        Some(Signal::FPE) => Some(LikelyCause::DivisionByZero),
        Some(Signal::ILL | Signal::TRAP) => Some(LikelyCause::FailedCheck),
        Some(Signal::KILL) => Some(LikelyCause::Killed),
        _ => None,
    };
    Exit {
        status: status.to_string(),
        cause,
    }
}

/// How long the processor has worked for this thread.
pub fn processor_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime)
        .try_into()
        .unwrap_or_default()
}

/// A temporary folder whose path does not hold the user's name.
pub fn shared_temporary_folder() -> PathBuf {
    "/tmp".into()
}

/// Gives us back all permissions on a folder and those inside it, so that it can be
/// removed even if judged code has made it read-only.
pub fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, Permissions::from_mode(0o700));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // A link to a folder is not a folder here, and is not followed.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            unlock(&entry.path());
        }
    }
}

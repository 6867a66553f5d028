//! Windows: job objects and exception codes.

use std::{
    env, io,
    path::{Path, PathBuf},
    process::{ChildStderr, ChildStdout, Command, ExitStatus},
    sync::{Arc, LazyLock, atomic::AtomicBool},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

use super::exit::{Exit, LikelyCause};

/// How much processor time can pass unmeasured.
pub const PROCESSOR_CLOCK_TICK: Duration = Duration::from_millis(16);

/// A process and its descendants, which end when this is dropped.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        // Closing the window ends `study` without running any destructor. With
        // `KillOnDrop`, the job is made so that Windows itself then ends its processes.
        let mut command = CommandWrap::from(command);
        command.wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdout().take(), self.0.stderr().take())
    }

    /// The exit status of the process itself. Asking the job would wait for its
    /// descendants too.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    /// Windows tells this only through `unsafe`.
    #[expect(clippy::unused_self)]
    pub fn peak_bytes(&self) -> Option<u64> {
        None
    }

    /// Windows does not tell how long a process has waited for a core.
    #[expect(clippy::unused_self)]
    pub fn time_queued(&self) -> Duration {
        Duration::ZERO
    }

    /// A job's memory can be limited only with `unsafe`.
    #[expect(clippy::unused_self)]
    pub fn limit(&self, _memory: Option<u64>) {}
}

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if what it would end is gone already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

/// Makes Ctrl-C and Ctrl-Break set a flag instead of ending `study`.
pub fn prepare(interrupted: &Arc<AtomicBool>) {
    for signal in [SIGINT, SIGBREAK, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(interrupted)).expect("it can be caught");
    }
}

/// There is nothing to do on Windows, where no descendant can leave its job object.
pub fn end_strays() {}

/// How a process ended, and what that most often means.
pub fn describe(status: ExitStatus) -> Exit {
    let code = status.code().unwrap_or_default().cast_unsigned();
    let cause = match code {
        0xC000_0005 | 0xC000_0017 | 0xC000_00FD | 0xC000_0374 => Some(LikelyCause::BadAccess),
        0xC000_0094 | 0xC000_0095 => Some(LikelyCause::DivisionByZero),
        0xC000_001D | 0x8000_0003 => Some(LikelyCause::FailedCheck),
        0xC000_0409 => Some(LikelyCause::Abort),
        0xC000_0135 | 0xC000_0139 => Some(LikelyCause::MissingDll),
        _ => None,
    };
    // Exceptions have the top bit set, and are known by their hexadecimal codes.
    let status = match code {
        ..0x8000_0000 => format!("exit status: {code}"),
        _ => format!("exit status: {code:#X}"),
    };
    Exit { status, cause }
}

/// Gives the time by the clock on the wall instead, since Windows counts processor time
/// too coarsely for a short call.
pub fn processor_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// A temporary folder whose path does not hold the user's name. Any user may make a
/// folder there, which other users cannot read.
pub fn shared_temporary_folder() -> PathBuf {
    let windows = env::var_os("SystemRoot").unwrap_or(r"C:\Windows".into());
    Path::new(&windows).join("Temp")
}

/// Waits before another try at removing a folder: a descendant that was just ended
/// holds its files for a moment.
pub fn unlock(_folder: &Path) {
    thread::sleep(Duration::from_millis(200));
}

//! How a process ended, in terms that are the same on every system.

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    /// As the system writes it, such as `signal: 11 (SIGSEGV)`.
    pub status: String,
    pub cause: Option<LikelyCause>,
}

/// What a signal, or one of Windows' exception codes, most often means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LikelyCause {
    BadAccess,
    DivisionByZero,
    FailedCheck,
    /// The system has ended it, as it does when the whole machine is short of memory.
    Killed,
    #[cfg_attr(unix, expect(dead_code, reason = "the runtime explains its own abort"))]
    Abort,
    #[cfg_attr(unix, expect(dead_code))]
    MissingDll,
}

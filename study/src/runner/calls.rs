//! What the runner is asked for, and what it tells.

use std::time::Duration;

use super::system::{Exit, LikelyCause};

pub struct Request<'a> {
    /// Each call's arguments, as a compact JSON array. Prints are kept only if
    /// there is just one call.
    pub calls: &'a [&'a str],
    /// The time limit for each call.
    pub limit: Duration,
    /// Whether to run with the cores to itself: the process waits until no other
    /// process of ours runs, and none starts until it ends.
    pub exclusive: bool,
    /// Whether each call gets the file's globals and statics as they began.
    pub afresh: bool,
}

/// What a call returned, as JSON.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub text: &'a str,
    /// How long the call took. In a batch, a driver does not report a very short time,
    /// and then this is zero.
    pub time: Duration,
    /// The part of `time` in which the processor worked on the call, which hardly
    /// depends on what else the machine does. It is measured only when a process makes
    /// a single call, and otherwise equals `time`.
    pub processor_time: Duration,
}

/// Hears each reply in order, and `None` now and then while a call is running.
/// It ends the run by returning false.
pub type Listener<'a> = dyn FnMut(Option<Reply>) -> bool + 'a;

/// How a process ended.
#[derive(Default)]
pub struct Run {
    /// Whether the file's top-level code finished.
    pub loaded: bool,
    /// Why the first unanswered call failed or, if `loaded` is false, why the file did
    /// not load.
    pub fault: Option<Fault>,
    pub prints: String,
    pub remarks: Vec<Remark>,
    /// The most processes of ours that ran at once meanwhile, this one included.
    pub sharers: usize,
    /// The most memory that the process held. Known only if it made a single call and
    /// answered it.
    pub peak_bytes: Option<u64>,
}

/// What came instead of an answer. Any text is the toolchain's own.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A syntax error, or another that the compiler finds.
    Invalid(String),
    /// The file has no function of the wanted name.
    NoFunction {
        file: String,
        function: &'static str,
    },
    /// It compiles alone, but not together with the driver that calls it.
    Uncallable {
        file: String,
        cause: String,
    },
    CompileTimeout(Duration),
    /// The function's parameters cannot take the arguments.
    Misfit(String),
    Exception(String),
    /// A signal or an `exit` ended the process, after it wrote `errors`.
    Died {
        errors: String,
        exit: Exit,
    },
    /// It passed `limit`, and ran for at least `took`.
    Timeout {
        limit: Duration,
        took: Duration,
    },
    /// The answer passed [`MAX_REPLY`](super::MAX_REPLY).
    AnswerTooLong,
    /// A fault whose text tells of something that confinement denies.
    Denied(Box<Fault>),
    /// The C++ build with bounds checks stopped at an invalid access to memory.
    BadAccess(BadAccess),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadAccess {
    pub kind: BadAccessKind,
    pub file: String,
    /// The line's number and its code, if the toolchain's message names the line.
    pub line: Option<(usize, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadAccessKind {
    Outside,
    /// Such as `top` on an empty stack.
    Empty,
    Freed,
    Unknown,
}

impl Fault {
    /// What the compiler or the runtime said.
    pub(super) fn text(&self) -> Option<&str> {
        match self {
            Self::Invalid(text) | Self::Exception(text) | Self::Died { errors: text, .. } => {
                Some(text)
            }
            _ => None,
        }
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Timeout { .. })
    }

    pub fn is_by_the_system(&self) -> bool {
        matches!(self, Self::Died { exit, .. } if exit.cause == Some(LikelyCause::Killed))
    }

    /// Whether the error's text has any judged language's words for running out of
    /// memory.
    pub fn is_out_of_memory(&self) -> bool {
        let (Self::Exception(text) | Self::Died { errors: text, .. }) = self else {
            return false;
        };
        [
            "MemoryError",
            "bad_alloc",
            "allocation failed",
            "out of memory",
            "memory allocation",
        ]
        .iter()
        .any(|words| text.contains(words))
    }
}

/// Something noticed about a file, which is no fault in itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// `solution` is defined this many times.
    Redefined(usize),
    /// The top-level code failed on reading standard input.
    WantedInput,
    /// It has no `solution`, and reads standard input instead.
    WholeProgram,
    /// The file takes the parameters in this order, which is not the table's.
    Reordered(Vec<String>),
    /// An argument or an answer was an integer that the language holds only roughly.
    Rounded,
    NotUtf8,
    /// The file is in C++, but the toolchain could not build it with bounds checks.
    BoundsUnchecked,
    /// A line of the compiler's that may explain a failure.
    Warning(String),
}

impl Remark {
    /// Whether the remark is worth showing only when the file has failed.
    pub fn is_only_a_hint(&self) -> bool {
        matches!(self, Self::Rounded | Self::NotUtf8 | Self::Warning(_))
    }
}

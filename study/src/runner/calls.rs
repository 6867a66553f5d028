//! What the runner is asked for, and what it tells.

use std::time::Duration;

use super::system::{Exit, LikelyCause};

pub struct Request<'a> {
    /// Each call's arguments, as a compact JSON array. Prints are kept only if
    /// there is just one call.
    pub calls: &'a [&'a str],
    /// For each call.
    pub limit: Duration,
    /// Whether to wait until no other process of ours runs, and keep it so.
    pub exclusive: bool,
    /// Whether each call gets the file's globals and statics as they began.
    pub afresh: bool,
}

/// What a call returned, as JSON.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub text: &'a str,
    /// Zero for one of many very short calls.
    pub time: Duration,
    /// The part of that in which the processor worked on it, which hardly depends on
    /// what else the machine does. Only a call alone measures it; otherwise it is `time`.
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
    /// What ended the call after the last reply, or else the loading.
    pub fault: Option<Fault>,
    pub prints: String,
    pub remarks: Vec<Remark>,
    /// The most processes of ours that ran at once meanwhile, this one included.
    pub sharers: usize,
    /// The most memory that it held. Told only for one call that was answered.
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
    /// A build with checks has stopped it.
    BadAccess(BadAccess),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadAccess {
    pub kind: BadAccessKind,
    pub file: String,
    /// Its number and its code, if the toolchain tells.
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

    /// Whether it is how Python or JavaScript complains of a value of the wrong type.
    pub fn is_about_a_type(&self) -> bool {
        let names = ["TypeError", "AttributeError"];
        matches!(self, Self::Exception(text) if names.iter().any(|name| text.contains(name)))
    }

    /// Goes by the words that the judged languages have for it.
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
    /// Its language needs a build with checks, and the toolchain could make none.
    BoundsUnchecked,
    /// A line of the compiler's that may explain a failure.
    Warning(String),
}

impl Remark {
    /// Whether it is noise unless the file has failed.
    pub fn is_only_a_hint(&self) -> bool {
        matches!(self, Self::Rounded | Self::NotUtf8 | Self::Warning(_))
    }
}

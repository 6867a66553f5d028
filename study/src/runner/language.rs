//! All that the runner needs to know of a language. The entries are in
//! [`languages`](super::languages), and no other code asks which language it has.
//!
//! Commands hold no text of the user's, so they can be split at spaces. Their
//! paths are relative, in this layout of temporary folders:
//!
//! ```text
//! EXTENSION/           `driver`; `prepare` runs here, once
//! a folder per file/   learner_file.EXTENSION and `beside`; `build` runs here
//!     one per run/     `run` runs here
//! ```

use super::{
    checked::Checks, declaration, installation::Installation, only_code, package::Package,
};
use crate::{text, values::Parameter};

/// A file's name and its text.
pub type File = (&'static str, &'static str);
/// An environment variable and its value.
pub type Variable = (&'static str, &'static str);
/// What starts and what ends each kind of comment.
pub type Comments = &'static [(&'static str, &'static str)];

#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Language {
    pub name: &'static str,
    /// Its file extensions. The temporary copy of a learner's file gets the first.
    pub extensions: &'static [&'static str],
    pub(super) comments: Comments,
    /// What starts and ends a string.
    pub(super) quotes: &'static [char],
    /// The programs that the commands below start with.
    pub(super) tools: &'static [Tool],
    pub(super) environment: &'static [Variable],
    /// Whether the tools fail in a temporary folder whose path is not ASCII.
    pub(super) needs_ascii_tmpdir: bool,

    // Building the driver.
    pub(super) driver: &'static [File],
    pub(super) prepare: &'static [&'static str],
    /// Commands that print the tools' versions. The result of `prepare` is cached under
    /// their output, so that a new compiler builds the driver again.
    pub(super) versions: &'static [&'static str],
    /// The environment variable that tells the compiler where to keep compiled
    /// libraries, if it keeps any, as Swift's does. That folder is in our cache.
    /// `prepare` fills it, and `build` can only read it.
    pub(super) library_cache: Option<&'static str>,

    // Building a learner's file.
    /// A driver that can only be compiled together with the learner's code.
    pub(super) beside: Option<File>,
    /// Changes the copy of the learner's code, where it would otherwise mean something
    /// else on this system than on the site.
    pub(super) as_on_the_site: fn(&str) -> String,
    /// Put in front of the learner's first line, and after their last.
    pub(super) prologue: &'static str,
    pub(super) epilogue: &'static str,
    /// Commands that compile the file. They are tried in turn until one succeeds.
    pub(super) build: &'static [&'static str],
    /// More to try, for a `solution` that is overloaded or has default arguments.
    /// `{types}` is what `types` gives.
    pub(super) build_by_types: &'static [&'static str],
    pub(super) types: fn(&[Parameter]) -> String,
    /// Compiles the learner's code alone, for errors that leave the driver out.
    pub(super) diagnose: Option<&'static str>,
    /// Picks the compiler's warnings that can explain a later failure.
    pub(super) is_telling_warning: fn(&str) -> bool,
    /// Builds that find accesses out of bounds, if the language lets those pass.
    pub checks: &'static [Checks],

    // Running it.
    pub(super) run: &'static str,
    /// Variables that turn off the buffering of output. They are set when prints are
    /// kept, so that a crash loses none.
    pub(super) unbuffered: &'static [Variable],
    /// Takes out of a message what only the toolchain's authors have a use for.
    pub(super) without_noise: fn(&str) -> String,
    /// The exit status after a panic, such as Rust's 101. The panic's message explains
    /// the crash, so this status is not shown.
    pub(super) panic_status: Option<i32>,
    /// Whether `run` has a memory limit in it, and should get no other.
    pub(super) limits_own_memory: bool,
    /// Whether code gets faster after it has run for a while.
    pub warms_up: bool,
    /// Whether its usual integers are exact only up to 2⁵³.
    pub rounds_wide_integers: bool,
    /// Whether its `true` equals 1, so that either is right for the other.
    pub(super) booleans_are_integers: bool,
    /// `None` if a folder's generator cannot be written in it.
    pub seeding: Option<Seeding>,
    /// Whether the crates' approaches are written in it.
    pub is_of_approaches: bool,
    /// A right file that needs the oldest supported version: `solution(1)` is 1.
    pub(super) trivial: &'static str,
}

/// What makes a generator give the same inputs in every run. Its driver may do more.
pub struct Seeding {
    /// A command to use in place of the language's `run`.
    pub(super) run: Option<&'static str>,
    pub(super) environment: &'static [Variable],
    /// Changes the copy of the generator's code.
    pub(super) rewrite: fn(&str) -> String,
}

/// A program to find on `PATH`.
pub struct Tool {
    /// What commands call it.
    pub name: &'static str,
    /// What to install if it is missing.
    pub package: Package,
    /// Other programs that will do, in the order of preference.
    pub other_names: &'static [&'static str],
    /// For a program that may be a launcher or a placeholder.
    pub whereabouts: Option<Whereabouts>,
}

/// How to ask a program where it is really installed.
pub struct Whereabouts {
    pub command: &'static str,
    /// Gets what the command wrote: its standard output, or else its standard error.
    pub read: fn(&str) -> Option<Installation>,
}

impl Tool {
    pub const fn new(name: &'static str, package: Package) -> Self {
        Self {
            name,
            package,
            other_names: &[],
            whereabouts: None,
        }
    }
}

impl Language {
    /// The defaults for an entry's fields: a compiled language with C's comments.
    pub(super) const USUAL: Self = Self {
        name: "",
        extensions: &[],
        comments: &[("//", "\n"), ("/*", "*/")],
        quotes: &['"'],
        tools: &[],
        environment: &[],
        needs_ascii_tmpdir: false,
        driver: &[],
        prepare: &[],
        versions: &[],
        library_cache: None,
        beside: None,
        as_on_the_site: str::to_owned,
        prologue: "",
        epilogue: "",
        build: &[],
        build_by_types: &[],
        types: |_| String::new(),
        diagnose: None,
        is_telling_warning: |_| false,
        checks: &[],
        run: "../driver",
        unbuffered: &[],
        without_noise: str::to_owned,
        panic_status: None,
        limits_own_memory: false,
        warms_up: false,
        rounds_wide_integers: false,
        booleans_are_integers: false,
        seeding: None,
        is_of_approaches: false,
        trivial: "",
    };

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }

    /// Whether the source defines a function of this name, told without running it.
    pub fn defines(&self, source: &str, function: &str) -> bool {
        declaration::is_defined(&self.code_in(source), function)
    }

    /// False only if the function is surely declared with another number of parameters.
    pub fn may_take(&self, source: &str, function: &str, arguments: usize) -> bool {
        let declared = declaration::parameter_lists(&self.code_in(source), function);
        declaration::arity(&declared).is_none_or(|arity| arity.contains(&arguments))
    }

    /// The source without its comments and strings.
    pub(super) fn code_in(&self, source: &str) -> String {
        only_code::of(source, self.comments, self.quotes)
    }

    pub(super) fn copy_name(&self) -> String {
        format!("learner_file.{}", self.extension())
    }

    /// Rewrites a toolchain's message so that it names the learner's file, `name`,
    /// instead of our temporary copy. Control characters are escaped, so it is safe to
    /// print.
    pub(super) fn in_learners_terms(&self, message: &str, name: &str) -> String {
        let copy = self.copy_name();
        let mut message = (self.without_noise)(message).replace(self.prologue, "");
        for folder in ["../", "./"] {
            message = message.replace(&format!("{folder}{copy}"), &copy);
        }
        text::escaped(message.trim()).replace(&copy, &text::printable(name))
    }
}

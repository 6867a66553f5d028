//! A second build of a C++ file, which stops at an access out of bounds.
//!
//! In the plain build such an access reads whatever happens to lie there, so the
//! verdict would be luck. The checks make a program several times slower, and so no
//! time is ever taken from this build.

use std::fs;

use anyhow::Result;

use super::{
    calls::{BadAccess, BadAccessKind, Fault},
    language::Variable,
    program::Program,
    system::{Exit, LikelyCause},
};

/// How to build and run a file with checks.
pub struct Checks {
    /// Added to the line that made the plain build.
    flags: &'static str,
    pub(super) environment: &'static [Variable],
}

pub(super) const RUN: &str = "../checked";

/// The most thorough first. Not every toolchain has the sanitizer's library.
pub(super) const OF_CPP: &[Checks] = &[
    Checks {
        // Without `-no-pie`, older sanitizers crash at random on newer kernels.
        flags: "-O1 -g1 -w -fsanitize=address,bounds \
            -fno-sanitize-recover=all -D_GLIBCXX_SANITIZE_VECTOR -no-pie",
        // `handle_abort` gives the library's own checks a line number. The rest turns
        // off what is no access out of bounds, or only makes the message longer.
        environment: &[(
            "ASAN_OPTIONS",
            "handle_abort=1,handle_sigill=1,handle_sigtrap=1,stack_trace_format='#%n %s:%l',\
             detect_leaks=0,alloc_dealloc_mismatch=0,new_delete_type_mismatch=0,\
             max_malloc_fill_size=0,malloc_context_size=0,quarantine_size_mb=8,print_legend=0",
        )],
    },
    Checks {
        flags: "-O1 -w -fsanitize=bounds -fsanitize-undefined-trap-on-error",
        environment: &[],
    },
];

/// The words by which each kind is known, in the sanitizers' and the libraries' messages.
const KINDS: &[(&str, BadAccessKind)] = &[
    ("empty()' failed", BadAccessKind::Empty),
    ("called on an empty", BadAccessKind::Empty),
    ("size()' failed", BadAccessKind::Outside),
    ("out of bounds", BadAccessKind::Outside),
    ("-buffer-overflow", BadAccessKind::Outside),
    ("-buffer-underflow", BadAccessKind::Outside),
    ("container-overflow", BadAccessKind::Outside),
    ("negative-size-param", BadAccessKind::Outside),
    ("-use-after-", BadAccessKind::Freed),
    (": Assertion '", BadAccessKind::Unknown),
    ("_LIBCPP_ASSERT", BadAccessKind::Unknown),
    ("AddressSanitizer: ILL", BadAccessKind::Unknown),
    ("AddressSanitizer: TRAP", BadAccessKind::Unknown),
];

impl Checks {
    /// Whether the toolchain could make this build.
    pub fn build(&self, program: &Program) -> Result<bool> {
        let (compiler, rest) = program
            .build_line
            .split_once(" -o driver ")
            .expect("C++'s line");
        let code = program.language().code_in(&copy_of(program));
        let library_checks = if takes_an_elements_address(&code) {
            ""
        } else {
            " -include ../cpp/checks.h"
        };
        let line = format!(
            "{compiler}{library_checks} {} -o checked {rest}",
            self.flags
        );
        Ok(program.compile(&line)?.is_ok())
    }
}

/// Whether the code takes an element's address, as in `sort(&v[0], &v[n])`. That reads
/// nothing past the end, but the library's own checks would stop at `v[n]`. The
/// sanitizer can tell the difference.
fn takes_an_elements_address(code: &str) -> bool {
    code.match_indices('&').any(|(at, _)| {
        let is_in_a_name = |next: char| next.is_alphanumeric() || "_.".contains(next);
        let after_name = code[at + 1..].trim_start().trim_start_matches(is_in_a_name);
        code[..at].trim_end().ends_with(['(', ',', '=', '{']) && after_name.starts_with('[')
    })
}

fn copy_of(program: &Program) -> String {
    let copy = program.folder.path().join(program.language().copy_name());
    fs::read_to_string(copy).unwrap_or_default()
}

/// The bad access that a checked build reported on standard error as it died. `None` if
/// it died of something else, as when its larger frames overflow the stack.
pub(super) fn fault(program: &Program, errors: &str, exit: &Exit) -> Option<Fault> {
    let told = KINDS.iter().find(|(words, _)| errors.contains(words));
    let has_trapped = exit.cause == Some(LikelyCause::FailedCheck);
    let kind = told
        .map(|&(_, kind)| kind)
        .or(has_trapped.then_some(BadAccessKind::Unknown))?;

    let (copy, source) = (program.language().copy_name(), copy_of(program));
    let line = first_line_in(errors, &copy).and_then(|number| {
        let code = source.lines().nth(number.checked_sub(1)?)?;
        Some((number, code.trim().to_owned()))
    });
    Some(Fault::BadAccess(BadAccess {
        kind,
        file: program.name.clone(),
        line,
    }))
}

/// The first line number of `file` in a stack trace, such as 12 in
/// `#3 ./learner_file.cpp:12`. The innermost frame comes first, so that is where the
/// access happened.
fn first_line_in(errors: &str, file: &str) -> Option<usize> {
    let (_, rest) = errors.split_once(&format!("{file}:"))?;
    let digits = rest.split(|next: char| !next.is_ascii_digit()).next()?;
    digits.parse().ok()
}

//! An approach, and the entry that lists it.

use crate::Problem;

/// One right way to solve a problem. Build it with [`approach!`](crate::approach!).
pub struct Approach<P: Problem> {
    /// The name of its file, with hyphens.
    pub name: &'static str,
    /// Its time complexity.
    pub time: &'static str,
    /// Its space complexity, the answer aside.
    pub space: &'static str,
    /// The idea, in one line.
    pub idea: &'static str,
    /// The text of its file.
    pub source: &'static str,
    /// Its function.
    pub solve: fn(&P::Input) -> P::Answer,
}

/// Builds an [`Approach`] from a module beside the calling file, so that the
/// source shown and the function run cannot differ.
///
/// `approach!(stack_scan, time "O(n)", space "O(n)", "The idea")` is named
/// `stack-scan`.
#[macro_export]
macro_rules! approach {
    ($module:ident, time $time:literal, space $space:literal, $idea:literal) => {{
        const MODULE: &str = stringify!($module);
        const NAME: [u8; MODULE.len()] = $crate::hyphenated(MODULE);
        let Ok(name) = str::from_utf8(&NAME) else {
            panic!("hyphens keep a name UTF-8")
        };
        $crate::Approach {
            name,
            time: $time,
            space: $space,
            idea: $idea,
            source: include_str!(concat!(stringify!($module), ".rs")),
            solve: $module::solve,
        }
    }};
}

/// `module.replace('_', "-")`, at compile time.
#[doc(hidden)]
#[must_use]
pub const fn hyphenated<const LENGTH: usize>(module: &str) -> [u8; LENGTH] {
    let mut name = [b'-'; LENGTH];
    let mut at = 0;
    while at < LENGTH {
        if module.as_bytes()[at] != b'_' {
            name[at] = module.as_bytes()[at];
        }
        at += 1;
    }
    name
}

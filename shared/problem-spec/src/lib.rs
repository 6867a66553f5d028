//! What a problem offers to its tests, its benchmarks and the `study` tool.
//!
//! Each problem crate implements [`Problem`] once. Everything else is written
//! against that trait and names no problem.

mod approach;
mod locale;
mod place;
mod workload;

use std::{error::Error, fmt::Debug, iter};

use serde::{Serialize, de::DeserializeOwned};

pub use approach::{Approach, hyphenated};
pub use locale::{Locale, pick};
pub use place::Place;
pub use workload::{Workload, verified_workloads};

/// One coding-test problem, with every way we know to solve it or get it wrong.
///
/// A first version needs only the items that have no default, and
/// [`no_validation!`] stands in for four of those.
pub trait Problem: Sized + 'static {
    /// The unchecked arguments of `solution`: a tuple that matches
    /// [`Self::PARAMETERS`].
    type Arguments: Serialize + DeserializeOwned;
    /// Arguments that are known to meet the problem's constraints.
    type Input;
    /// What `solution` returns.
    type Answer: Debug + PartialEq + Serialize;
    /// The constraint that some arguments break.
    type Error: Error + Send + Sync + 'static;

    /// The crate's name.
    const NAME: &str;
    /// The problem's number on the site, if it has one.
    const NUMBER: Option<u32> = None;
    /// The site's difficulty, from 1 to 5.
    const LEVEL: Option<u8> = None;
    /// The problem's title on the site.
    const TITLE: &str;
    /// The crate's README. All that precedes its heading `## Hints` or
    /// `## Approaches` is the statement.
    const LESSON: &str;
    /// The name and kind of each parameter of `solution`.
    const PARAMETERS: &[(&str, Kind)];
    /// Every approach. `solution` and `study solve` use the last.
    const APPROACHES: &[Approach<Self>];
    /// Wrong solutions that people write. The cases must catch each.
    const MISTAKES: &[Mistake<Self>] = &[];
    /// Whether [`Self::cases`] yields every valid input.
    const EXHAUSTIVE: bool = false;
    /// The approach to write in an exam, in languages that the site takes: each
    /// file's extension and text. Build it with [`exams!`].
    const EXAMS: &[(&str, &str)] = &[];
    /// The crate's `lesson.ko.md`. Without one, the lesson is shown in English. A heading
    /// with the name of a mistake in backticks has that mistake's hint below it.
    const KOREAN_LESSON: &str = "";

    /// Checks arguments against the constraints.
    ///
    /// # Errors
    ///
    /// Says which rule is broken, and where.
    fn validate(arguments: Self::Arguments) -> Result<Self::Input, Self::Error>;

    /// The inverse of [`Self::validate`].
    fn arguments(input: &Self::Input) -> Self::Arguments;

    /// The site's examples.
    fn examples() -> Vec<Case<Self>>;

    /// The measure by which one input is smaller than another. Without it,
    /// the judge reports the first input that fails instead of the smallest.
    fn size(_input: &Self::Input) -> usize {
        0
    }

    /// A [`Self::size`] in the problem's words, such as `8 letters`.
    #[must_use]
    fn describe_size(size: usize) -> String {
        say!("size {size}", "크기 {size}")
    }

    /// The test cases, sorted by [`Self::size`].
    #[must_use]
    fn cases() -> impl Iterator<Item = Case<Self>> {
        iter::empty()
    }

    /// A few inputs at the size limit, which show a solution that is too slow.
    #[must_use]
    fn largest() -> Vec<Case<Self>> {
        Vec::new()
    }

    /// What the approaches are timed on. Workloads that share a name stand
    /// together, smallest first.
    #[must_use]
    fn workloads() -> Vec<Workload<Self>> {
        Vec::new()
    }

    /// The answer worked step by step, in lines of at most 80 columns. Empty
    /// if the problem has no explanation.
    fn explain(_input: &Self::Input) -> String {
        String::new()
    }

    /// The answer of the last approach, for the crate's `solution`.
    fn fastest(input: &Self::Input) -> Self::Answer {
        (Self::APPROACHES.last().expect("an approach").solve)(input)
    }
}

/// Inside `impl Problem`, lets any arguments through as they are: the input of
/// an approach is then the tuple [`Problem::Arguments`].
#[macro_export]
macro_rules! no_validation {
    () => {
        type Input = Self::Arguments;
        type Error = ::std::convert::Infallible;

        fn validate(arguments: Self::Arguments) -> Result<Self::Input, Self::Error> {
            Ok(arguments)
        }

        fn arguments(input: &Self::Input) -> Self::Arguments {
            input.clone()
        }
    };
}

/// Builds [`Problem::EXAMS`] from the crate's files `exam/exam.EXTENSION`.
#[macro_export]
macro_rules! exams {
    ($($extension:literal),+) => {
        &[$(($extension, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/exam/exam.", $extension)))),+]
    };
}

/// The type of a parameter, in terms that every judged language has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A signed integer of up to 64 bits.
    Integer,
    /// `true` or `false`.
    Boolean,
    /// A string.
    Text,
    /// An array of one kind.
    List(&'static Kind),
    /// A 64-bit floating-point number.
    Float,
}

/// A wrong solution that people write.
pub struct Mistake<P: Problem> {
    /// What the lesson and the judge call it.
    pub name: &'static str,
    /// One line that points to the fix.
    pub hint: &'static str,
    /// An input that exposes it.
    pub exposed_by: fn() -> Case<P>,
    /// A solution with this fault and no other.
    pub solve: fn(&P::Input) -> P::Answer,
}

/// An input with its right answer.
pub struct Case<P: Problem> {
    /// The input.
    pub input: P::Input,
    /// The answer, worked out without any of the approaches.
    pub expected: P::Answer,
}

//! What a problem offers to its tests, its benchmarks and the `study` tool.
//!
//! Each problem crate implements [`Problem`] once. Everything else is written
//! against that trait and names no problem.

mod place;

use std::{error::Error, fmt::Debug};

use serde::{Serialize, de::DeserializeOwned};

pub use place::Place;

/// One coding-test problem, with every way we know to solve it or get it wrong.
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
    const NUMBER: Option<u32>;
    /// The problem's title on the site.
    const TITLE: &str;
    /// The crate's README. All that precedes its `## Approaches` heading is
    /// the statement.
    const LESSON: &str;
    /// The name and kind of each parameter of `solution`.
    const PARAMETERS: &[(&str, Kind)];
    /// Every approach, with the fastest last.
    const APPROACHES: &[Approach<Self>];
    /// Wrong solutions that people write. The cases must catch each.
    const MISTAKES: &[Mistake<Self>];
    /// Whether [`Self::cases`] yields every valid input.
    const EXHAUSTIVE: bool;

    /// Checks arguments against the constraints.
    ///
    /// # Errors
    ///
    /// Says which rule is broken, and where.
    fn validate(arguments: Self::Arguments) -> Result<Self::Input, Self::Error>;
    /// The inverse of [`Self::validate`].
    fn arguments(input: &Self::Input) -> Self::Arguments;
    /// The measure by which one input is smaller than another.
    fn size(input: &Self::Input) -> usize;
    /// The site's examples.
    fn examples() -> Vec<Case<Self>>;
    /// The test cases, sorted by [`Self::size`].
    fn cases() -> impl Iterator<Item = Case<Self>>;
    /// A few inputs at the size limit, on which a learner's solution is timed.
    fn largest() -> Vec<Case<Self>>;
    /// What the approaches are timed on. Workloads that share a name stand
    /// together, smallest first.
    fn workloads() -> Vec<Workload<Self>>;
    /// The answer worked step by step, in lines of at most 80 columns.
    fn explain(input: &Self::Input) -> String;
}

/// The type of a parameter, in terms that every judged language has.
#[derive(Clone, Copy, Debug)]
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
}

/// One right way to solve a problem. Build it with [`approach!`].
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
#[macro_export]
macro_rules! approach {
    ($name:literal in $module:ident, time $time:literal, space $space:literal, $idea:literal) => {
        $crate::Approach {
            name: $name,
            time: $time,
            space: $space,
            idea: $idea,
            source: include_str!(concat!(stringify!($module), ".rs")),
            solve: $module::solve,
        }
    };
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

/// Inputs of one shape and size, to be timed together.
pub struct Workload<P: Problem> {
    /// The shape, such as `random`.
    pub name: &'static str,
    /// The n of the stated complexities.
    pub size: usize,
    /// Many inputs, so that the branch predictor cannot learn them.
    pub cases: Vec<Case<P>>,
}

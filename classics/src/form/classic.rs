//! A classic as the tests, the benchmarks and `study` see it: with JSON in place
//! of its own types.

use std::{any::TypeId, ops::RangeInclusive};

use fastrand::Rng;
use problem_spec::Kind;
use serde_json::Value;

use super::rules::{BrokenRule, Rule, Rules};

/// A way of solving, with the classics that teach it.
pub struct Technique {
    /// Such as `stack and queue`, or in Korean the names that learners know it by.
    pub name: fn() -> &'static str,
    /// From easy to hard.
    pub classics: &'static [Classic],
}

/// One problem.
pub struct Classic {
    pub(crate) module: &'static str,
    /// The text of its `mod.rs`: the task and the approaches.
    pub source: &'static str,
    /// The text of its `lesson.ko.md`.
    pub korean_lesson: &'static str,
    /// The exam approach, ready to hand in: each file's extension and text.
    pub exam_files: [(&'static str, &'static str); 3],
    pub(crate) definition: Definition,
}

/// What `classic!` is told.
pub struct Definition {
    pub number: u32,
    pub title: &'static str,
    pub former_title: Option<&'static str>,
    pub level: u8,
    pub has_efficiency_tests: bool,
    pub answer_type: TypeId,
    pub exam_exponent: Option<u8>,
    pub parameters: &'static [(&'static str, Kind)],
    /// Each function's name, and the condition under which it is quick enough.
    pub approaches: &'static [(&'static str, &'static str)],
    pub examples: &'static [Example],
    pub traps: fn() -> Vec<Trap>,
    /// The expression that gives an input's size.
    pub size: &'static str,
    pub size_name: Option<fn() -> &'static str>,
    pub sizes: RangeInclusive<usize>,
    pub timed_up_to: usize,
    pub draws: fn(usize) -> usize,
    pub shapes: &'static [Shape],
    pub every_input: fn() -> Vec<Box<dyn Input>>,
    pub read: fn(&[Value]) -> Read,
}

type Read = Result<Box<dyn Input>, BrokenRule>;

/// A row of the site's table: the arguments and the answer, as it prints them.
pub type Example = (&'static str, &'static str);

/// A small input that breaks a usual wrong solution.
pub struct Trap {
    /// The arguments, as the site prints them.
    pub input: &'static str,
    /// One sentence on what is special about it, in the current language.
    pub about: &'static str,
}

/// A generator of one kind of input.
pub struct Shape {
    pub(crate) function: &'static str,
    /// Makes an input of about this size.
    pub generate: fn(usize, &mut Rng) -> Box<dyn Input>,
}

/// Arguments of one classic's `solution`. An approach is told by its index.
pub trait Input {
    /// The arguments, as one compact JSON array.
    fn json(&self) -> String;
    /// The n of the approaches' costs.
    fn size(&self) -> usize;
    /// Runs the classic's `rules`.
    #[doc(hidden)]
    fn check(&self) -> Rules;
    /// Whether an approach is quick enough for this input.
    fn suits(&self, approach: usize) -> bool;
    /// An approach's answer, as compact JSON.
    fn answer(&self, approach: usize) -> String;
    /// Calls an approach and drops its answer, for timing.
    fn run(&self, approach: usize);
    /// Whether it is of a kind on which files that the site accepts go wrong.
    fn is_untested_by_site(&self) -> bool;
    /// Whether the answer, or a usual bound on it, passes 2⁵³.
    fn is_too_wide_for_javascript(&self) -> bool;
}

impl dyn Input + '_ {
    /// Whether it keeps the statement's rules.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        self.check().broken.is_none()
    }

    /// Whether it has all that people take for granted and the statement does not
    /// say. If not, right solutions may differ on it.
    #[must_use]
    pub fn is_as_assumed(&self) -> bool {
        self.check().are_assumptions_met
    }
}

impl Shape {
    /// Such as `never-falling`.
    #[must_use]
    pub fn name(&self) -> String {
        self.function.replace('_', "-")
    }
}

impl Classic {
    /// Such as `gym-clothes`.
    #[must_use]
    pub fn name(&self) -> String {
        self.module.replace('_', "-")
    }

    /// Its number on the site.
    #[must_use]
    pub fn number(&self) -> u32 {
        self.definition.number
    }

    /// Its title on the site.
    #[must_use]
    pub fn title(&self) -> &'static str {
        self.definition.title
    }

    /// The title that it had before, under which older solutions are kept.
    #[must_use]
    pub fn former_title(&self) -> Option<&'static str> {
        self.definition.former_title
    }

    /// The site's difficulty, from 1 to 5.
    #[must_use]
    pub fn level(&self) -> u8 {
        self.definition.level
    }

    /// Whether the site also fails a right solution for being slow.
    #[must_use]
    pub fn has_efficiency_tests(&self) -> bool {
        self.definition.has_efficiency_tests
    }

    /// Whether the site's Java template returns a `long`, and not an `int`.
    #[must_use]
    pub fn returns_long(&self) -> bool {
        [TypeId::of::<u64>(), TypeId::of::<Option<u64>>()].contains(&self.definition.answer_type)
    }

    /// The k for which the exam approach takes about nᵏ on an input of size n. It is
    /// at least 1, and `None` if the time grows faster than any power, as 2ⁿ does.
    #[must_use]
    pub fn exam_exponent(&self) -> Option<u8> {
        self.definition.exam_exponent
    }

    /// The site's name and the kind of each parameter.
    #[must_use]
    pub fn parameters(&self) -> &'static [(&'static str, Kind)] {
        self.definition.parameters
    }

    /// The index of the approach to write in an exam, which is the last.
    #[must_use]
    pub fn exam(&self) -> usize {
        self.definition.approaches.len() - 1
    }

    /// The text of its `exam.java`, `exam.py` or `exam.js`.
    ///
    /// # Panics
    ///
    /// For any other extension.
    #[must_use]
    pub fn exam_file(&self, extension: &str) -> &'static str {
        let found = self.exam_files.iter().find(|(own, _)| *own == extension);
        found.expect("java, py or js").1
    }

    /// The rows of the site's table.
    #[must_use]
    pub fn examples(&self) -> &'static [Example] {
        self.definition.examples
    }

    /// The trap for the commonest mistake comes first.
    #[must_use]
    pub fn traps(&self) -> Vec<Trap> {
        (self.definition.traps)()
    }

    /// What to call an input's size, such as `people.length` or `longer side`, in the
    /// current language.
    #[must_use]
    pub fn size_name(&self) -> String {
        match self.definition.size_name {
            Some(name) => name().into(),
            None => self.definition.size.replace(".len()", ".length"),
        }
    }

    /// The sizes that a generator can be asked for.
    #[must_use]
    pub fn sizes(&self) -> RangeInclusive<usize> {
        self.definition.sizes.clone()
    }

    /// Whether an input is nothing but its size, so that each size has one input.
    #[must_use]
    pub fn is_one_number(&self) -> bool {
        matches!(self.parameters(), [(name, _)] if *name == self.definition.size)
    }

    /// The largest size at which nearly every accepted file answers a random input
    /// in time. Above it, a time-out proves nothing of what the site would say.
    #[must_use]
    pub fn timed_up_to(&self) -> usize {
        self.definition.timed_up_to.min(*self.sizes().end())
    }

    /// The most inputs of a size that are worth their time.
    #[must_use]
    pub fn draws(&self, size: usize) -> usize {
        (self.definition.draws)(size)
    }

    /// The first is `random`.
    #[must_use]
    pub fn shapes(&self) -> &'static [Shape] {
        self.definition.shapes
    }

    /// Every valid input if there are few, and otherwise none.
    #[must_use]
    pub fn every_input(&self) -> Vec<Box<dyn Input>> {
        (self.definition.every_input)()
    }

    /// Reads one value for each parameter.
    ///
    /// # Errors
    ///
    /// The first rule that they break.
    pub fn read(&self, arguments: &[Value]) -> Result<Box<dyn Input>, BrokenRule> {
        let input = (self.definition.read)(arguments)?;
        input.check().broken.map_or(Ok(input), Err)
    }

    /// Reads the arguments of one of its examples or traps.
    ///
    /// # Panics
    ///
    /// If they are not valid, which the tests rule out.
    #[must_use]
    pub fn own_input(&self, text: &str) -> Box<dyn Input> {
        let arguments: Vec<Value> = serde_json::from_str(&format!("[{text}]")).expect("JSON");
        self.read(&arguments)
            .unwrap_or_else(|broken| panic!("{text}: {broken}"))
    }

    /// Every rule, in words.
    #[must_use]
    pub fn rules(&self) -> Vec<Rule> {
        self.own_input(self.examples()[0].0).check().all
    }
}

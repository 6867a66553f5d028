//! What a suite's cases leave out, or take for granted. A report tells each.

use crate::runner::Fault;

#[derive(Clone, Debug)]
pub enum Caveat {
    /// A crate has more cases than a suite can hold.
    TooManyCases,
    /// The crate of this name has only its examples.
    NoCasesYet(String),
    /// A given input's right answer is known only from the text that came with it.
    PastedAnswer,
    /// The text that came with a given input expects another answer than the task does.
    WrongPastedAnswer,
    NoReference,
    NoGenerator,
    NoReferenceOrGenerator,
    /// This many tables of the README may hold examples too.
    TablesNotRead(usize),
    /// The table's answers are whole numbers, but the reference's are not.
    FractionsFromReference,
    /// The generator gives other inputs when it is asked again.
    NotSeeded,
    /// From this size on, the set-up was too slow for all the inputs of a size.
    Thinned(usize),
    /// The generator may have larger inputs than those that were tried.
    SizesEnd(SizesEnd),
}

/// Why larger sizes were not tried.
#[derive(Clone, Debug)]
pub enum SizesEnd {
    NoLimit,
    LargeInputs,
    LargeAnswers,
    SlowGenerator,
    SlowReference,
    GeneratorGivesOut { size: usize, fault: Fault },
    ReferenceGivesOut { size: usize, fault: Fault },
}

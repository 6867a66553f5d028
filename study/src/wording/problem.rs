//! What a problem is called, what its cases leave out, and what is wrong with a
//! folder's set-up.

use std::{error::Error, fmt};

use classics::Classic;

use super::{
    layout::{output, prose},
    numbers::{count, counted},
    reading::{odd_cell, parameter_list, wrong_type},
    runner::fault,
    values::{arguments_of, in_short},
};
use crate::{
    catalog::{self, NotFound},
    problem::{
        Caveat, SizesEnd, Task,
        folder::{Misstep, SetupError},
    },
    runner::Fault,
    text::{clipped, printable, quoted, unbroken_path},
};

/// Such as `dart-game · 17682 · [1차] 다트 게임`.
pub fn heading(task: &Task) -> String {
    let mut parts = Vec::new();
    for part in [
        task.classic.map(Classic::name),
        Some(task.name.clone()),
        task.number.map(|number| number.to_string()),
        task.title.clone(),
    ]
    .into_iter()
    .flatten()
    {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    printable(&parts.join(" · "))
}

pub fn size(task: &Task, size: usize) -> String {
    if let Some(in_words) = task.size_in_words {
        return in_words(size);
    }
    let name = task.classic.map_or_else(|| "n".into(), Classic::size_name);
    format!("{name} = {}", count(size))
}

/// The crates, one on each line, and where to find the classics.
pub fn known_problems() -> String {
    let mut lines: Vec<_> = catalog::all()
        .iter()
        .map(|problem| format!("  {}", heading(&problem.task)))
        .collect();
    let classics = classics::all().count();
    lines.push(format!(
        "  and {classics} classics, which `study list` shows"
    ));
    lines.join("\n")
}

impl Error for NotFound {}

impl fmt::Display for NotFound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown(name) => format!(
                "unknown problem {}. The problems are:\n{}",
                quoted(name),
                known_problems()
            ),
            Self::SharedTitle(title, numbers) => {
                let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
                format!(
                    "several problems have the title {}. Give one of their numbers: {}",
                    quoted(title),
                    numbers.join(", ")
                )
            }
        })
    }
}

pub fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::TooManyCases => "The problem has more cases than the judge can hold.".into(),
        Caveat::NoCasesYet(name) => format!("{name} has no cases yet: give its `Problem` some."),
        Caveat::NoReference => {
            "The folder has a generator, but its reference is missing: add `reference.py`, or \
             one in any other language."
                .into()
        }
        Caveat::NoGenerator => {
            "The folder has a reference, but its generator is missing: add `inputs.py` with a \
             function `generate(n)`."
                .into()
        }
        Caveat::NoReferenceOrGenerator => {
            "To try more inputs, put `reference.py` (any right solution) and `inputs.py` (a \
             function `generate(n)`) beside the README."
                .into()
        }
        Caveat::TablesNotRead(tables) => format!(
            "The README has {} that may hold examples and that the judge did not read. It reads \
             those under the heading of the examples that have the columns of the first.",
            counted(*tables, "more table")
        ),
        Caveat::FractionsFromReference => {
            "The examples' answers are whole numbers, but the reference's are not always. So \
             answers were compared as floating-point numbers, within a millionth."
                .into()
        }
        Caveat::NotSeeded => "The generator gives other inputs in each run, so another run may find more. Take \
             all its chance from Python's `random` functions, from `Math.random()`, or in Java from \
             a second parameter: `generate(int n, Random random)`.".into(),
        Caveat::Thinned(size) => format!(
            "From n = {} on, the reference or the generator is too slow for all the inputs of a \
             size. How many were tried depends on this machine's speed.",
            count(*size)
        ),
        Caveat::SizesEnd(end) => sizes_end(end),
    }
}

fn sizes_end(end: &SizesEnd) -> String {
    match end {
        SizesEnd::NoLimit => "The generator has larger sizes, but no limit to them was found. To \
             have the largest tried, make it return `None` above a limit of at most 2,147,483,647."
            .into(),
        SizesEnd::LargeInputs => {
            "The sizes end where they do because larger inputs would pass 16 MiB.".into()
        }
        SizesEnd::LargeAnswers => {
            "The sizes end where they do because larger answers pass 16 MiB.".into()
        }
        SizesEnd::SlowGenerator => {
            "The sizes end where they do because the generator gets slow there.".into()
        }
        SizesEnd::SlowReference => {
            "The sizes end where they do because the reference gets slow there.".into()
        }
        SizesEnd::GeneratorGivesOut { size, fault } => format!(
            "The sizes end where they do because the generator fails at n = {}, with {}.",
            count(*size),
            gist(fault)
        ),
        SizesEnd::ReferenceGivesOut { size, fault } => format!(
            "The sizes end where they do because the reference fails at n = {}, with {}.",
            count(*size),
            gist(fault)
        ),
    }
}

/// The line of a crash that names it. Python puts that last, and others first.
fn gist(crash: &Fault) -> String {
    let message = match crash {
        Fault::Died { exit, .. } => exit.status.clone(),
        other => fault(other),
    };
    let names_it = |line: &&str| {
        !line.starts_with(char::is_whitespace)
            && (line.contains("Error") || line.contains("Exception"))
    };
    let line = message.lines().rfind(names_it).or(message.lines().last());
    format!("`{}`", clipped(line.unwrap_or_default(), 100))
}

impl Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_doubt = |cause: &str| {
            format!(
                "a call failed, but the fault may be the set-up's.\n{}",
                prose(cause)
            )
        };
        f.write_str(&match self {
            Self::CannotRun(file) => format!("cannot run {}", unbroken_path(file)),
            Self::DoesNotLoad { file, fault: cause } => format!("{} does not load:\n{}", unbroken_path(file), output(&fault(cause))),
            Self::TwoFiles { folder, stem } => format!("{} has more than one `{stem}` file: keep one", unbroken_path(folder)),
            Self::GeneratorLanguage(file) => format!("{} must be in Python, JavaScript or Java", unbroken_path(file)),
            Self::NoInputs(file) => format!("{} gives no input at any size", unbroken_path(file)),
            Self::Call { file, arguments, misstep: how } => format!(
                "{} fails on the input {}\n{}", unbroken_path(file), short_input(arguments), misstep(how)),
            Self::Rounded(file) => format!(
                "the integers of {} pass 2^53, above which JavaScript's numbers are not exact. Use \
                 BigInt or another language for it, or make the generator's inputs smaller",
                unbroken_path(file)
            ),
            Self::NothingToTime(caveats) => {
                let caveats: Vec<_> = caveats.iter().map(caveat).collect();
                format!("there is nothing to time the files on. {}", caveats.join(" "))
            }
            Self::ForEveryFile(cause) => format!("{cause:#}"),
            Self::OddCell(cell) => in_doubt(&odd_cell(cell)),
            Self::Columns(names) => in_doubt(&format!(
                "The parameters of `solution` do not fit the example table, whose columns {} were \
                 read as its arguments. If one of them is a label or a note, take it out of the \
                 table. If not, correct the parameters of `solution`.",
                parameter_list(names)
            )),
            Self::InputDoesNotFit { arguments, is_generated, wide_integer } => {
                let mut sentences = vec![format!("The parameters of `solution` cannot take the input {}.", short_input(arguments))];
                sentences.extend(wide_integer.map(|integer| format!("{integer} does not fit an `int`, which has 32 bits.")));
                sentences.push(if *is_generated {
                    "Either the generator goes past the problem's limits, or the signature needs a wider type.".into()
                } else {
                    "Either the input goes past the problem's limits, or the signature needs a wider type.".into()
                });
                in_doubt(&sentences.join(" "))
            }
        })
    }
}

fn short_input(arguments: &str) -> String {
    clipped(&arguments_of(arguments), 200)
}

fn misstep(misstep: &Misstep) -> String {
    prose(&match misstep {
        Misstep::Fault(cause) => return output(&fault(cause)),
        Misstep::OverlongInteger(integer) => format!(
            "It returns the integer {}, which does not fit in 64 bits. The judge cannot hold it \
             exactly, so make the generator's inputs smaller.",
            quoted(integer)
        ),
        Misstep::WrongOnExample { expected, actual } => {
            format!("That is an example, whose answer is {} and not {}.", in_short(expected), in_short(actual))
        }
        Misstep::NoAnswer(value) => format!("It returns {}.", in_short(value)),
        Misstep::WrongAnswerType(wrong) => format!("By the example table, {}.", wrong_type("its answer", wrong)),
        Misstep::AnswersDiffer => "It gives different answers to it. Problems with several right answers are not supported.".into(),
        Misstep::NotArguments { names, returned } => format!(
            "`generate` must return a list of {}, `[{}]`, and returned {}.",
            counted(names.len(), "argument"),
            printable(&names.join(", ")),
            in_short(returned)
        ),
        Misstep::WrongArgumentType { name, wrong } => format!("By the example table, {}.", wrong_type(&quoted(name), wrong)),
    })
}

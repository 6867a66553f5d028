//! How a build or a call went wrong, and what is wrong with the machine.

use std::{error::Error, fmt};

use super::reading::parameter_list;
use crate::{
    runner::{Exit, Fault, Interrupted, LikelyCause, MachineError, Missing, Remark},
    text::printable,
};

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Misfit(message) if message.is_empty() => {
            "the parameters of `solution` do not fit the arguments".into()
        }
        Fault::Invalid(message) | Fault::Exception(message) | Fault::Misfit(message) => {
            message.clone()
        }
        Fault::NoFunction { file, function } => {
            format!("{} has no function named `{function}`", printable(file))
        }
        Fault::Uncallable { file, cause } => format!(
            "{} compiles, but has no `solution` that can be called.\n\
             It needs one such function, on numbers, booleans, strings or arrays.\n{cause}",
            printable(file)
        ),
        Fault::CompileTimeout(limit) => format!("compiling took more than {} s", limit.as_secs()),
        Fault::Died { errors, exit } => format!("{errors}\n{}", ending(exit)).trim().into(),
        Fault::Timeout { limit, .. } => {
            format!("It did not finish within {} s.", limit.as_secs_f64())
        }
    }
}

fn ending(Exit { status, cause }: &Exit) -> String {
    let cause = match cause {
        None => "",
        Some(LikelyCause::BadAccess) => {
            "That is a bad memory access, a stack overflow or too much memory."
        }
        Some(LikelyCause::DivisionByZero) => "That is most often a division by zero.",
        Some(LikelyCause::FailedCheck) => {
            "That is most often a failed check: an index out of range, an overflow, a nil that was \
             unwrapped, too much memory or a missing `return`."
        }
        Some(LikelyCause::Abort) => {
            "That is an abort, as after an uncaught exception or too much memory."
        }
        Some(LikelyCause::MissingDll) => "A DLL that it needs is missing or too old.",
    };
    format!("The process ended with {status}.\n{cause}")
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Redefined(2) => "`solution` is defined twice, and the last one was judged.".into(),
        Remark::Redefined(times) => {
            format!("`solution` is defined {times} times, and the last one was judged.")
        }
        Remark::WantedInput => {
            "Standard input is empty: the arguments come through `solution`. The line that \
             reads it can go below `solution`."
                .into()
        }
        Remark::Reordered(names) => format!(
            "`solution` has its parameters in another order than the example table. The arguments \
             were matched by name, and passed as {}. Inputs are shown in the table's order.",
            parameter_list(names)
        ),
        Remark::Rounded => {
            "An argument or an answer passes 2^53, above which JavaScript's numbers are not \
             exact. An answer can be a BigInt. An argument that large arrives rounded."
                .into()
        }
        Remark::NotUtf8 => {
            "The file is not UTF-8, so some of its characters were lost: save it as UTF-8.".into()
        }
        Remark::Warning(line) => format!("The compiler warned: {line}"),
    }
}

impl Error for Interrupted {}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl Error for Missing {}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Tool { name, toolchain } => {
                format!("`{name}` is not on PATH. Install {toolchain}")
            }
            Self::Package { language, name } => {
                format!("the {language} package `{name}` is not installed")
            }
        })
    }
}

impl Error for MachineError {}

impl fmt::Display for MachineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownExtension { known } => format!("its extension is not supported. These are: .{}", known.join(", .")),
            Self::BrokenToolchain { language, tools, toolchain, fault: cause } => format!(
                "the {language} toolchain (`{}`) cannot run even a trivial right file. It needs \
                 {toolchain}. It says:\n{}",
                tools.join("`, `"),
                fault(cause)
            ),
            Self::CompilerCrashed { language, fault: cause } => format!(
                "the {language} compiler crashed on it, which is a bug in the compiler. It says:\n{}",
                fault(cause)
            ),
            Self::Unprepared(cause) => format!("{cause:#}"),
            Self::CannotStart(tool) => format!("cannot run `{tool}`"),
            Self::CannotMakeFolder => "cannot make a temporary folder".into(),
            Self::CannotWrite => "cannot write to the temporary folder".into(),
            Self::UnknownMessage(word) => format!("the driver sent the unknown message `{word}`"),
        })
    }
}

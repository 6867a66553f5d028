//! Building one file against its language's driver.
//!
//! A failed build names the driver as often as the learner's code. So the code is
//! then compiled alone: if that fails too, its message is the one to show, and if
//! it does not, the fault is that `solution` cannot be called.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};

use super::{
    calls::{Fault, Remark},
    declaration,
    errors::MachineError,
    program::{Program, Signature},
    source::Source,
    stopwatch::Stopwatch,
    temporary::TemporaryFolder,
    toolchain::Toolchain,
    tools::ToolFailure,
};
use crate::{
    reading::site,
    values::{self, Type},
};

/// What a runtime gets for starting, beyond the time limit.
const START_UP: Duration = Duration::from_secs(3);

pub struct Build {
    /// The built program, or else the compile error in the learner's code.
    pub program: Result<Program, Fault>,
    pub remarks: Vec<Remark>,
}

pub fn build(
    toolchain: &Arc<Toolchain>,
    source: &Source,
    signature: Signature,
    time_limit: Duration,
    is_confined: bool,
) -> Result<Build> {
    let language = toolchain.tools.language;
    let declared =
        declaration::parameter_lists(&language.code_in(&source.text), signature.function());
    let names = values::names(signature.parameters());
    let mut program = Program {
        folder: TemporaryFolder::inside(toolchain.root.path())?,
        toolchain: Arc::clone(toolchain),
        is_confined,
        build_line: String::new(),
        name: source.name.clone(),
        function: signature.function(),
        seeding: language
            .seeding
            .as_ref()
            .filter(|_| matches!(signature, Signature::Generator)),
        load_limit: time_limit + START_UP,
        order: match signature {
            Signature::ByName(_) => declaration::order(&declared, &names),
            _ => None,
        },
        arity: declaration::arity(&declared),
        answer_type: Type::Unknown,
        stopwatch: Stopwatch::default(),
    };

    let mut remarks = Vec::new();
    if source.is_garbled {
        remarks.push(Remark::NotUtf8);
    }
    if site::reads_standard_input(&source.text) {
        remarks.push(Remark::WholeProgram);
    }
    if let Some(order) = &program.order {
        remarks.push(Remark::Reordered(
            order.iter().map(|&index| names[index].clone()).collect(),
        ));
    }
    let code = (language.as_on_the_site)(&source.text);
    let mut built = with_driver(&mut program, &code, signature)?;
    // Our change may be what does not compile, and the learner must not be blamed for that.
    if built.is_err() && code != source.text {
        built = with_driver(&mut program, &source.text, signature)?;
    }
    let program = match built {
        Ok(warnings) => {
            remarks.extend(warnings);
            Ok(program)
        }
        Err(failure) => Err(program.noting_denial(diagnose(&program, &source.text, failure)?)),
    };
    Ok(Build { program, remarks })
}

/// Gives the warnings of the build that succeeds, or else how the first one failed.
fn with_driver(
    program: &mut Program,
    code: &str,
    signature: Signature,
) -> Result<Result<Vec<Remark>, ToolFailure>> {
    let (language, folder) = (program.language(), &program.folder);
    let code = program
        .seeding
        .map_or_else(|| code.to_owned(), |seeding| (seeding.rewrite)(code));
    folder.write(
        &language.copy_name(),
        [language.prologue, &code, language.epilogue].concat(),
    )?;
    if let Some((name, driver)) = language.beside {
        folder.write(name, driver)?;
    }

    let types = (language.types)(signature.parameters());
    let mut first_failure = None;
    let mut builds = [language.build, language.build_by_types];
    // A pointer to a function forgets its default arguments. So if the calls rely on
    // those, the usual build would succeed, and then find too few arguments in every
    // call. The build that names the arguments' types is tried first instead.
    let count = signature.parameters().len();
    if program
        .arity
        .as_ref()
        .is_some_and(|arity| (*arity.start()..*arity.end()).contains(&count))
    {
        builds.reverse();
    }
    for line in builds.concat() {
        let line = line.replace("{types}", &types);
        match program.compile(&line)? {
            Ok(output) => {
                program.build_line = line;
                let telling = output
                    .errors
                    .lines()
                    .filter(|line| (language.is_telling_warning)(line));
                let remark = |line| Remark::Warning(program.in_learners_terms(line));
                return Ok(Ok(telling.map(remark).collect()));
            }
            Err(failure) => first_failure = first_failure.or(Some(failure)),
        }
    }
    // A language without a compiler has no build command, and so succeeds here.
    Ok(first_failure.map_or(Ok(Vec::new()), Err))
}

/// What to tell the learner of a failed build.
fn diagnose(program: &Program, code: &str, mut failure: ToolFailure) -> Result<Fault> {
    let language = program.language();
    let mut compiles_alone = false;
    if let Some(line) = language.diagnose
        && !failure.is_crash()
    {
        program
            .folder
            .write(&language.copy_name(), [language.prologue, code].concat())?;
        match program.compile(line)? {
            Ok(_) => compiles_alone = true,
            Err(alone) => failure = alone,
        }
    }
    failure.output = program.in_learners_terms(&failure.output);
    if failure.is_crash() {
        let fault = Box::new(failure.into_fault());
        bail!(MachineError::CompilerCrashed {
            language: language.name,
            fault
        });
    }
    Ok(match failure.into_fault() {
        Fault::Invalid(output) if compiles_alone => Fault::Uncallable {
            file: program.name.clone(),
            cause: first_error(&output).unwrap_or_default().to_owned(),
        },
        Fault::Died { errors, exit } => Fault::Invalid(errors + &exit.status),
        fault => fault,
    })
}

/// The compiler's or the linker's first error, without its place in the driver.
fn first_error(output: &str) -> Option<&str> {
    output.lines().find_map(|line| {
        let start = line
            .find("undefined reference")
            .or_else(|| line.find("error"))?;
        Some(&line[start..])
    })
}

//! Building files, and telling a bad file from a bad machine.
//!
//! A JDK that is too old, or a full disk, makes a right file fail just as a
//! syntax error does. So before a file is blamed for not building or loading, a
//! trivial right file in its language is tried.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock, atomic::Ordering},
    time::Duration,
};

use anyhow::{Error, Result, anyhow, bail};

use super::{
    cache,
    calls::{Fault, Request},
    compile::{self, Build},
    confinement,
    errors::{Interrupted, MachineError, Missing},
    language::Language,
    languages,
    program::{Program, Signature},
    session,
    source::Source,
    toolchain::Toolchain,
};
use crate::{
    text,
    values::{Parameter, Type},
};

/// Builds files, from any number of threads.
pub struct Runner {
    /// The time limit for one call.
    pub time_limit: Duration,
    /// Whether compilers and judged code are kept away from the user's files.
    pub is_confined: bool,
    /// The code that the path `-` stands for.
    pub pasted: Option<(&'static Language, Source)>,
    /// Where built drivers are kept, if anywhere.
    pub(super) cache: Option<PathBuf>,
    /// By the language's name. Each is prepared when a file first needs it.
    toolchains: HashMap<&'static str, OnceLock<Prepared>>,
}

type Prepared = Result<Arc<Toolchain>, Arc<Error>>;

impl Runner {
    /// A runner that confines judged code, if this system can do so.
    pub fn new(time_limit: Duration) -> Self {
        let unprepared = |language: &Language| (language.name, OnceLock::new());
        Self {
            time_limit,
            is_confined: confinement::is_available(),
            pasted: None,
            cache: cache::usual_folder(),
            toolchains: languages::ALL.iter().map(unprepared).collect(),
        }
    }

    /// A compile error is told inside the `Build`. An `Err` means that something else
    /// went wrong, such as an unreadable file or a missing compiler.
    pub fn build(&self, file: &Path, signature: Signature) -> Result<Build> {
        match self.pasted.as_ref().filter(|_| text::is_pasted(file)) {
            Some((language, source)) => self.build_source(language, source, signature),
            None => self.build_source(language_of(file)?, &Source::read(file)?, signature),
        }
    }

    /// As [`Self::build`], for a reference or a generator. Such a file is found by its
    /// name alone, so an `inputs.py` may be some unrelated script. Unless it defines
    /// the wanted function, nothing of it is compiled or run.
    pub fn build_if_defined(&self, file: &Path, signature: Signature) -> Result<Build> {
        let (language, source) = (language_of(file)?, Source::read(file)?);
        let function = signature.function();
        if language.defines(&source.text, function) {
            return self.build_source(language, &source, signature);
        }
        let file = source.name;
        Ok(Build {
            program: Err(Fault::NoFunction { file, function }),
            remarks: Vec::new(),
        })
    }

    /// As [`Self::build`], for a file that is not on disk.
    pub fn build_source(
        &self,
        language: &'static Language,
        source: &Source,
        signature: Signature,
    ) -> Result<Build> {
        let prepare = || {
            let prepared = Toolchain::prepare(language, self.cache.as_deref());
            prepared.map(Arc::new).map_err(Arc::new)
        };
        let toolchain = self.toolchains[language.name].get_or_init(prepare);
        let toolchain = toolchain.as_ref().map_err(unprepared)?;
        let build = compile::build(
            toolchain,
            source,
            signature,
            self.time_limit,
            self.is_confined,
        );
        let has_failed = match &build {
            Ok(build) => build.program.is_err(),
            Err(error) => crash_of(error).is_some(),
        };
        if has_failed {
            check(toolchain, self.is_confined)?;
        }
        build
    }
}

fn language_of(file: &Path) -> Result<&'static Language, MachineError> {
    languages::of(file).ok_or_else(|| {
        let known = languages::ALL
            .iter()
            .flat_map(|language| language.extensions);
        MachineError::UnknownExtension {
            known: known.copied().collect(),
        }
    })
}

/// One failure to prepare a toolchain stops every file in its language. Each
/// gets an error of the same kind, since callers tell the kinds apart.
fn unprepared(cause: &Arc<Error>) -> Error {
    if cause.is::<Interrupted>() {
        anyhow!(Interrupted)
    } else if let Some(missing) = cause.downcast_ref::<Missing>() {
        anyhow!(missing.clone())
    } else {
        anyhow!(MachineError::Unprepared(Arc::clone(cause)))
    }
}

/// Fails if the machine is to blame for a program that does not load.
pub fn check_toolchain(program: &Program) -> Result<()> {
    check(&program.toolchain, program.is_confined)
}

fn check(toolchain: &Arc<Toolchain>, is_confined: bool) -> Result<()> {
    toolchain.root.check_room()?;
    // A disk can fill up at any time, but the tools stay as they are. Trying them for
    // each broken file of a folder would double the compiling.
    if toolchain.has_worked.load(Ordering::Relaxed) {
        return Ok(());
    }
    let Some(fault) = try_trivial_file(toolchain, is_confined)? else {
        toolchain.has_worked.store(true, Ordering::Relaxed);
        return Ok(());
    };
    if is_confined && try_trivial_file(toolchain, false)?.is_none() {
        bail!(MachineError::WorksOnlyUnconfined {
            language: toolchain.tools.language.name,
            fault: Box::new(fault),
        });
    }
    bail!(toolchain.tools.broken(fault))
}

/// How the compiler crashed, if that is the error.
fn crash_of(error: &Error) -> Option<&Fault> {
    match error.downcast_ref()? {
        MachineError::CompilerCrashed { fault, .. } => Some(fault),
        _ => None,
    }
}

/// Builds and calls a tiny file that is known to be right. Gives its fault, if any.
fn try_trivial_file(toolchain: &Arc<Toolchain>, is_confined: bool) -> Result<Option<Fault>> {
    let language = toolchain.tools.language;
    let source = Source::new(
        format!("trivial.{}", language.extension()),
        language.trivial,
    );
    let parameters = [Parameter::new("n", Type::Integer)];
    let limit = Duration::from_secs(10);

    let signature = Signature::InOrder(&parameters);
    let build = match compile::build(toolchain, &source, signature, limit, is_confined) {
        Ok(build) => build,
        Err(error) => return crash_of(&error).cloned().map(Some).ok_or(error),
    };
    let request = Request {
        calls: &["[1]"],
        limit,
        exclusive: false,
        afresh: false,
    };
    Ok(match build.program {
        Ok(program) => {
            let mut run = session::run(&program, &request, &mut |_| true)?;
            // A JVM that cannot start says why on standard output.
            if let Some(Fault::Died { errors, .. }) = &mut run.fault {
                errors.insert_str(0, &run.prints);
            }
            run.fault
        }
        Err(fault) => Some(fault),
    })
}

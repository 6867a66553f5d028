//! Finding a language's programs on `PATH`, and starting them.
//!
//! A command that sees a learner's code gets only a short list of the environment.
//! Our own, such as the one that builds a driver, get all of it.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    path::{self, Path, PathBuf},
    process::{Command, ExitStatus},
    time::Duration,
};

use anyhow::{Result, bail};

use super::{
    calls::Fault,
    confinement::{Confinement, environment},
    cores,
    errors::{MachineError, Missing},
    installation::{Installation, prefix_of},
    language::{Language, Tool},
    process::{self, Output, Process},
    system,
};

const COMPILE_LIMIT: Duration = Duration::from_mins(1);

pub struct Tools {
    pub language: &'static Language,
    installations: BTreeMap<&'static str, Installation>,
    /// The language's `library_cache`: the variable, and the folder.
    library_cache: Option<(&'static str, PathBuf)>,
}

/// A tool that did not succeed.
pub struct ToolFailure {
    /// `None` if it outlasted the limit.
    status: Option<ExitStatus>,
    pub output: String,
}

impl Tools {
    /// `folder` is where any trial commands may run.
    pub fn find(language: &'static Language, folder: &Path, cache: &Path) -> Result<Self> {
        let libraries = path::absolute(cache)?.join(format!("{}-libraries", language.extension()));
        let mut tools = Self {
            language,
            installations: BTreeMap::new(),
            library_cache: language.library_cache.map(|variable| (variable, libraries)),
        };
        for tool in language.tools {
            tools.locate(tool, folder)?;
        }
        Ok(tools)
    }

    fn locate(&mut self, tool: &Tool, folder: &Path) -> Result<()> {
        let names = std::iter::once(&tool.name).chain(tool.other_names);
        let mut last_failure = None;
        for found in names.filter_map(|name| which::which(name).ok()) {
            let found = path::absolute(found)?;
            self.installations
                .insert(tool.name, Installation::of(found.clone()));
            let Some(whereabouts) = &tool.whereabouts else {
                return Ok(());
            };
            match self.run_our_own(whereabouts.command, folder)? {
                Ok(Output { prints, errors }) => {
                    let answer = if prints.is_empty() { errors } else { prints };
                    let real = (whereabouts.read)(&answer)
                        .filter(|real| real.program.is_absolute() && real.program.is_file());
                    if let Some(mut real) = real {
                        // conda's JDK uses libraries from the environment around it.
                        real.other_prefixes
                            .extend(prefix_of(&found).map(Path::to_owned));
                        self.installations.insert(tool.name, real);
                    }
                    return Ok(());
                }
                Err(failure) => last_failure = Some(failure),
            }
        }
        match last_failure {
            Some(failure) => bail!(self.broken(failure.into_fault())),
            None => bail!(Missing::Tool {
                name: tool.name,
                package: tool.package
            }),
        }
    }

    /// Where each tool was found.
    pub fn paths(&self) -> Vec<&PathBuf> {
        let installations = self.installations.values();
        installations.map(|found| &found.program).collect()
    }

    /// The files and folders that the tools must be able to read when they are
    /// confined.
    pub fn parts(&self) -> Vec<PathBuf> {
        let installations = self.installations.values();
        let mut parts: Vec<_> = installations.flat_map(Installation::parts).collect();
        parts.extend(self.library_cache.iter().map(|(_, folder)| folder.clone()));
        parts.sort();
        parts.dedup();
        parts.retain(|part| part.exists());
        parts
    }

    /// The error for tools that fail on what is known to be right.
    pub fn broken(&self, fault: Fault) -> MachineError {
        let tools = self.language.tools;
        let mut packages = Vec::new();
        for tool in tools {
            if !packages.contains(&tool.package) {
                packages.push(tool.package);
            }
        }
        MachineError::BrokenToolchain {
            language: self.language.name,
            tools: tools.iter().map(|tool| tool.name).collect(),
            packages,
            fault: Box::new(fault),
        }
    }

    /// Runs a command that sees no code of a learner's.
    pub fn run_our_own(&self, line: &str, folder: &Path) -> Result<Result<Output, ToolFailure>> {
        run_to_end(|| Process::spawn(self.command(line, folder, env::vars_os()), None, true))
    }

    /// Runs a compiler on a learner's code.
    pub fn compile(
        &self,
        line: &str,
        folder: &Path,
        confinement: Option<&Confinement>,
    ) -> Result<Result<Output, ToolFailure>> {
        run_to_end(|| Process::spawn(self.learners_command(line, folder), confinement, true))
    }

    /// Turns a command line from `languages` into a command that compiles or runs a
    /// learner's code, with only the short list of environment variables.
    pub fn learners_command(&self, line: &str, folder: &Path) -> Command {
        // One tool may start another, as `kotlinc` does `java`, and must find the real
        // program and not a launcher such as jenv's. So the tools' own folders come
        // first on `PATH`.
        let own_folders = self.paths().into_iter().filter_map(|path| path.parent());
        let users_path = env::var_os("PATH").unwrap_or_default();
        let folders = own_folders
            .map(Path::to_owned)
            .chain(env::split_paths(&users_path));
        let path = env::join_paths(folders).unwrap_or(users_path);

        let variables = environment::short_list().chain([("PATH", path)]);
        let variables = variables.map(|(name, value)| (name.into(), value));
        self.command(line, folder, variables)
    }

    fn command(
        &self,
        line: &str,
        folder: &Path,
        variables: impl Iterator<Item = (OsString, OsString)>,
    ) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(match self.installations.get(program) {
            Some(tool) => tool.program.clone(),
            // Any other first word, such as `../driver`, is the executable that `build`
            // made.
            None => folder
                .join(program)
                .with_extension(env::consts::EXE_EXTENSION),
        });
        command.args(words).current_dir(folder);

        command.env_clear().envs(variables);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        // Outside a UTF-8 locale, a tool may be unable to name a file in Hangul.
        command.env("LC_ALL", "C.UTF-8").env("NO_COLOR", "1");
        command.envs(self.library_cache.clone());
        command.envs(self.language.environment.iter().copied());
        command
    }
}

/// Waits for a compiler or its like. Like a call, it gets a second try with the
/// cores to itself if it may have timed out for sharing them.
fn run_to_end(start: impl Fn() -> Result<Process>) -> Result<Result<Output, ToolFailure>> {
    let attempt = || -> Result<_> {
        let mut process = start()?;
        let status = process.wait(COMPILE_LIMIT)?;
        Ok((status, process::alive() > 1, process.output()))
    };
    let (mut status, was_sharing, mut output) = cores::with_turn(false, attempt)?;
    if status.is_none() && was_sharing {
        (status, _, output) = cores::with_turn(true, attempt)?;
    }
    if status.is_some_and(|status| status.success()) {
        return Ok(Ok(output));
    }
    Ok(Err(ToolFailure {
        status,
        output: output.prints + &output.errors,
    }))
}

impl ToolFailure {
    /// Whether the compiler itself crashed. Every compiler that we use ends with status
    /// 1 on an error in the code, so any other status is a crash. Its message is no
    /// guide, since that quotes the learner's code, which can hold any words.
    pub fn is_crash(&self) -> bool {
        self.status.is_some_and(|status| status.code() != Some(1))
    }

    pub fn into_fault(self) -> Fault {
        match self.status {
            None => Fault::CompileTimeout(COMPILE_LIMIT),
            Some(status) if self.is_crash() || self.output.trim().is_empty() => Fault::Died {
                errors: self.output,
                exit: system::describe(status),
            },
            Some(_) => Fault::Invalid(self.output),
        }
    }
}

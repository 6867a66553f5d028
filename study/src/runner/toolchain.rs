//! Finding each language's tools, and building its driver once.

use std::{
    collections::HashMap,
    env, fmt,
    path::{self, Path, PathBuf},
    process::Command,
    sync::{Arc, OnceLock},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{
    folder::Folder,
    language::{self, Language},
    process::{self, CORES, Interrupted, Output, Process},
    program::{Program, Signature},
    source::Source,
    system,
};

const COMPILE_LIMIT: Duration = Duration::from_mins(1);
/// What a compiler says, in lower case, when the fault is its own.
const COMPILER_CRASHES: &[&str] = &[
    "please submit a bug report",
    "internal compiler error",
    "an exception has occurred in the compiler",
];

/// The error for a tool or library that is not installed.
#[derive(Debug)]
pub struct Missing(pub String);

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Builds files, from any number of threads.
pub struct Workshop {
    /// For one call.
    pub time_limit: Duration,
    /// How many processes may run at once.
    pub jobs: usize,
    toolchains: HashMap<&'static str, OnceLock<Result<Arc<Toolchain>>>>,
}

impl Workshop {
    pub fn new(time_limit: Duration, jobs: usize) -> Self {
        Self {
            time_limit,
            jobs,
            toolchains: language::ALL
                .iter()
                .map(|language| (language.name, OnceLock::new()))
                .collect(),
        }
    }

    /// The inner error is the learner's: a compile error.
    pub fn build(&self, file: &Path, signature: &Signature) -> Result<Result<Program, Unbuilt>> {
        let language = Language::of(file).with_context(|| {
            let known = language::ALL
                .iter()
                .flat_map(|language| language.extensions);
            let known: Vec<_> = known.copied().collect();
            format!(
                "its extension is not supported. These are: .{}",
                known.join(", .")
            )
        })?;
        self.build_source(language, &Source::read(file)?, signature)
    }

    /// As [`Self::build`], for a file that is not on disk.
    pub fn build_source(
        &self,
        language: &'static Language,
        source: &Source,
        signature: &Signature,
    ) -> Result<Result<Program, Unbuilt>> {
        let toolchain = self.toolchain(language)?;
        let built = Program::build(Arc::clone(&toolchain), source, signature, self.time_limit)?;
        if let Err(message) = &built {
            let has_crashed = COMPILER_CRASHES
                .iter()
                .any(|sign| message.to_lowercase().contains(sign));
            ensure!(
                !has_crashed,
                "the {} compiler crashed on it, which is a bug in the compiler. It says:\n{}",
                language.name,
                message.lines().take(5).collect::<Vec<_>>().join("\n")
            );
            toolchain.check()?;
        }
        Ok(built.map_err(|message| Unbuilt {
            message,
            hints: source.hints(),
        }))
    }

    fn toolchain(&self, language: &'static Language) -> Result<Arc<Toolchain>> {
        let slot = &self.toolchains[language.name];
        let opened = slot.get_or_init(|| Toolchain::open(language).map(Arc::new));
        opened.as_ref().cloned().map_err(copy_error)
    }
}

/// For an error that is kept, and given to each file that it stops.
pub fn copy_error(error: &anyhow::Error) -> anyhow::Error {
    let message = format!("{error:#}");
    if error.is::<Interrupted>() {
        anyhow!(Interrupted)
    } else if error.is::<Missing>() {
        anyhow!(Missing(message))
    } else {
        anyhow!(message)
    }
}

/// A file that does not compile.
pub struct Unbuilt {
    pub message: String,
    /// As [`Program::hints`].
    pub hints: Vec<String>,
}

pub struct Toolchain {
    pub language: &'static Language,
    /// Holds the driver, and a folder for each file.
    pub root: Folder,
    tools: HashMap<&'static str, PathBuf>,
}

impl Toolchain {
    fn open(language: &'static Language) -> Result<Self> {
        process::check_interrupt()?;
        let mut toolchain = Self {
            language,
            root: Folder::inside(&env::temp_dir())?,
            tools: HashMap::new(),
        };
        let commands = language
            .prepare
            .iter()
            .chain(language.build)
            .chain([&language.run]);
        for tool in commands.filter_map(|line| line.split(' ').next()) {
            if !tool.starts_with("../") {
                toolchain.locate(tool)?;
            }
        }
        for (name, text) in language.shared {
            toolchain
                .root
                .write(&format!("{}/{name}", language.extension()), text)?;
        }
        let folder = toolchain.root.path().join(language.extension());
        for line in language.prepare {
            if let Err(message) = toolchain.finish(line, &folder)? {
                return Err(toolchain.broken(&message));
            }
        }
        Ok(toolchain)
    }

    fn locate(&mut self, tool: &'static str) -> Result<()> {
        let names = match tool {
            "python3" => system::PYTHONS,
            "g++" => &["g++", "clang++"],
            _ => &[tool],
        };
        let mut failure = None;
        for found in names.iter().filter_map(|name| which::which(name).ok()) {
            self.tools.insert(tool, path::absolute(found)?);
            if tool != "python3" {
                return Ok(());
            }
            // A placeholder fails this. A launcher, such as pyenv's, names the
            // real program, which starts several times as quickly.
            let ask = "python3 -S -c print(__import__('sys').executable,end='')";
            match self.finish(ask, self.root.path())? {
                Ok(Output { prints, .. }) => {
                    if Path::new(&prints).is_file() {
                        self.tools.insert(tool, prints.into());
                    }
                    return Ok(());
                }
                Err(message) => failure = Some(message),
            }
        }
        match failure {
            Some(message) => Err(self.broken(&message)),
            None => bail!(Missing(format!(
                "`{tool}` is not on PATH. Install {}",
                self.language.toolchain
            ))),
        }
    }

    /// Fails unless a trivial right file builds and runs. Call it before
    /// blaming a file that does not.
    pub fn check(self: &Arc<Self>) -> Result<()> {
        self.root.check_room()?;
        Program::try_trivial(Arc::clone(self))?.map_err(|message| self.broken(&message))
    }

    fn broken(&self, message: &str) -> anyhow::Error {
        let mut tools: Vec<_> = self.tools.keys().map(|tool| format!("`{tool}`")).collect();
        tools.sort();
        anyhow!(
            "the {} toolchain ({}) cannot run even a trivial right file. It needs {}. It says:\n{}",
            self.language.name,
            tools.join(", "),
            self.language.toolchain,
            message.trim()
        )
    }

    /// Runs a command to its end. The inner error is what it said on failing.
    pub fn finish(&self, line: &str, folder: &Path) -> Result<Result<Output, String>> {
        let _shared = CORES.read();
        let mut process = Self::spawn(self.command(line, folder), true)?;
        let Some(status) = process.wait(COMPILE_LIMIT)? else {
            return Ok(Err(format!(
                "compiling took more than {} s",
                COMPILE_LIMIT.as_secs()
            )));
        };
        let output = process.output();
        if status.success() {
            return Ok(Ok(output));
        }
        let said = output.prints + &output.errors;
        Ok(Err(if said.trim().is_empty() {
            system::describe(status).0
        } else {
            said
        }))
    }

    pub fn command(&self, line: &str, folder: &Path) -> Command {
        let mut words = line.split(' ');
        let tool = words.next().unwrap_or_default();
        let built = || folder.join(tool).with_extension(env::consts::EXE_EXTENSION);
        let mut command = Command::new(self.tools.get(tool).cloned().unwrap_or_else(built));
        command.args(words).current_dir(folder);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        if self.language.extension() == "swift" && !folder.as_os_str().is_ascii() {
            // Swift 6.0's compiler crashes on a `TMPDIR` with Hangul in it.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, "/tmp")));
        }
        command.envs(self.language.environment.iter().copied());
        // Java cannot name a class in Hangul outside a UTF-8 locale.
        command.env("LC_ALL", "C.UTF-8").env("NO_COLOR", "1");
        command
            .env_remove("FORCE_COLOR")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn spawn(command: Command, keep_prints: bool) -> Result<Process> {
        process::check_interrupt()?;
        let tool = Path::new(command.get_program())
            .file_name()
            .unwrap_or_default()
            .to_owned();
        Process::spawn(command, keep_prints)
            .with_context(|| format!("cannot run `{}`", tool.display()))
    }
}

//! A language that is ready for use: its tools found, and its driver built.
//!
//! That is done once for all the files of a command. Building a driver takes
//! longer than judging a small file, so the result is also kept in the cache.

use std::{
    env,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use anyhow::Result;

use super::{
    cache::{self, CachedDriver},
    language::Language,
    process, system,
    temporary::TemporaryFolder,
    tools::Tools,
};

pub struct Toolchain {
    pub tools: Tools,
    /// Holds the driver, and a folder for each file.
    pub root: TemporaryFolder,
    /// What a confined process needs of it: the tools' installations and the driver.
    pub readable: Vec<PathBuf>,
    /// Whether a trivial file has been built and run, which shows that the tools work.
    pub has_worked: AtomicBool,
}

impl Toolchain {
    pub fn prepare(language: &'static Language, cache: Option<&Path>) -> Result<Self> {
        process::check_interrupt()?;
        let mut temporary = env::temp_dir();
        if language.needs_ascii_tmpdir && !temporary.as_os_str().is_ascii() {
            temporary = system::shared_temporary_folder();
        }
        let root = TemporaryFolder::inside(&temporary)?;
        // Swift's compiler fails if it cannot write its compiled libraries. So if the
        // cache is read-only, they go into the temporary folder.
        let usable_cache =
            cache.filter(|cache| language.library_cache.is_some() && cache::can_write_in(cache));
        let tools = Tools::find(language, root.path(), usable_cache.unwrap_or(root.path()))?;
        for (name, text) in language.driver {
            root.write(&format!("{}/{name}", language.extension()), text)?;
        }
        let driver = root.path().join(language.extension());
        if !language.prepare.is_empty() {
            build_driver(&tools, &driver, cache)?;
        }
        let mut readable = tools.parts();
        readable.push(driver);
        Ok(Self {
            tools,
            root,
            readable,
            has_worked: AtomicBool::new(false),
        })
    }
}

fn build_driver(tools: &Tools, folder: &Path, cache: Option<&Path>) -> Result<()> {
    let language = tools.language;
    let build = || run_all(tools, language.prepare, folder).map(drop);
    let Some(cache) = cache else {
        return build();
    };
    let versions = run_all(tools, language.versions, folder)?;
    let recipe = (tools.paths(), versions, language.driver, language.prepare);
    let cached = CachedDriver::new(cache, language.extension(), &recipe);
    cached.restore_or_build(folder, build)
}

/// Runs commands that must succeed, and gives what they wrote.
fn run_all(tools: &Tools, lines: &[&str], folder: &Path) -> Result<String> {
    let mut written = String::new();
    for line in lines {
        let output = tools
            .run_our_own(line, folder)?
            .map_err(|failure| tools.broken(failure.into_fault()))?;
        written += &(output.prints + &output.errors);
    }
    Ok(written)
}

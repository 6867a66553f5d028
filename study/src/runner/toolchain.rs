//! A language that is ready for use: its tools found, and its driver built.
//!
//! That is done once for all the files of a command. Building a driver takes
//! longer than judging a small file, so the result is also kept in the cache.

use std::{env, path::Path};

use anyhow::Result;

use super::{
    cache::CachedDriver, language::Language, process, temporary::TemporaryFolder, tools::Tools,
};

pub struct Toolchain {
    pub tools: Tools,
    /// Holds the driver, and a folder for each file.
    pub root: TemporaryFolder,
}

impl Toolchain {
    pub fn prepare(language: &'static Language, cache: Option<&Path>) -> Result<Self> {
        process::check_interrupt()?;
        let root = TemporaryFolder::inside(&env::temp_dir())?;
        let tools = Tools::find(language, root.path())?;
        for (name, text) in language.driver {
            root.write(&format!("{}/{name}", language.extension()), text)?;
        }
        if !language.prepare.is_empty() {
            build_driver(&tools, &root.path().join(language.extension()), cache)?;
        }
        Ok(Self { tools, root })
    }
}

fn build_driver(tools: &Tools, folder: &Path, cache: Option<&Path>) -> Result<()> {
    let language = tools.language;
    let Some(cache) = cache else {
        return run_all(tools, language.prepare, folder).map(drop);
    };
    let versions = run_all(tools, language.versions, folder)?;
    let recipe = (tools.paths(), versions, language.driver, language.prepare);
    let cached = CachedDriver::new(cache, language.extension(), &recipe);
    if cached.restore(folder).is_err() {
        run_all(tools, language.prepare, folder)?;
        // If it cannot be kept, the next command builds it again.
        let _ = cached.store(folder);
    }
    Ok(())
}

/// Runs commands that must succeed, and gives what they wrote.
fn run_all(tools: &Tools, lines: &[&str], folder: &Path) -> Result<String> {
    let mut written = String::new();
    for line in lines {
        let output = tools
            .run_to_end(line, folder)?
            .map_err(|failure| tools.broken(failure.into_fault()))?;
        written += &(output.prints + &output.errors);
    }
    Ok(written)
}

//! A language that is ready for use: its tools found, and its driver built.
//!
//! That is done once for all the files of a command.

use std::env;

use anyhow::Result;

use super::{language::Language, process, temporary::TemporaryFolder, tools::Tools};

pub struct Toolchain {
    pub tools: Tools,
    /// Holds the driver, and a folder for each file.
    pub root: TemporaryFolder,
}

impl Toolchain {
    pub fn prepare(language: &'static Language) -> Result<Self> {
        process::check_interrupt()?;
        let root = TemporaryFolder::inside(&env::temp_dir())?;
        let tools = Tools::find(language, root.path())?;
        for (name, text) in language.driver {
            root.write(&format!("{}/{name}", language.extension()), text)?;
        }
        let folder = root.path().join(language.extension());
        for line in language.prepare {
            let built = tools.run_to_end(line, &folder)?;
            built.map_err(|failure| tools.broken(failure.into_fault()))?;
        }
        Ok(Self { tools, root })
    }
}

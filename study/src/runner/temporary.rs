//! A temporary folder that goes away whatever a solution leaves in it.
//!
//! The `tempfile` crate's own gives up on a folder that was made read-only.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{errors::MachineError, system};

pub struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    pub fn inside(parent: &Path) -> Result<Self> {
        let made = tempfile::Builder::new().prefix("study-").tempdir_in(parent);
        Ok(Self(made.context(MachineError::CannotMakeFolder)?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))
            .and_then(|()| fs::write(path, contents))
            .context(MachineError::CannotWrite)
    }

    /// Fails if the disk is full, which would make any compiler or driver fail.
    pub fn check_room(&self) -> Result<()> {
        let written = self.write("room", vec![1; 1 << 20]);
        let _ = fs::remove_file(self.0.join("room"));
        written
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.0).is_err() {
            system::unlock(&self.0);
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

//! Built drivers, kept from one command to the next.
//!
//! An entry is a folder, named for all that went into the build. It holds the
//! built files and a checksum of them. A command copies the files out and never
//! runs them in place, so whatever happens to an entry can only cost a rebuild.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

use anyhow::Result;

const CHECKSUM: &str = "checksum";

/// Each file's name and contents.
type Files = BTreeMap<OsString, Vec<u8>>;

/// The user's cache folder, if there is one.
pub fn usual_folder() -> Option<PathBuf> {
    let chosen = env::var_os("STUDY_CACHE").filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("study")))
}

pub fn can_write_in(cache: &Path) -> bool {
    fs::create_dir_all(cache).is_ok() && tempfile::tempfile_in(cache).is_ok()
}

pub struct CachedDriver(PathBuf);

impl CachedDriver {
    /// `recipe` must differ whenever the built files could.
    pub fn new(cache: &Path, language: &str, recipe: &impl Hash) -> Self {
        Self(cache.join(format!("{language}-{}", fingerprint(recipe))))
    }

    /// Fills `folder` from the entry. Failing that, `build` fills it, and the result is kept.
    pub fn restore_or_build(
        &self,
        folder: &Path,
        build: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if self.restore(folder).is_err() {
            build()?;
            // If it cannot be kept, the next command builds it again.
            let _ = self.store(folder);
        }
        Ok(())
    }

    /// Copies the files into `folder`. Fails if the entry is missing or damaged.
    fn restore(&self, folder: &Path) -> io::Result<()> {
        let mut files = read(&self.0)?;
        let checksum = files.remove(&OsString::from(CHECKSUM));
        if checksum != Some(fingerprint(&files).into_bytes()) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        write(&files, folder)
    }

    /// Makes the files in `folder` the entry. It gets its name only once it is
    /// whole, so another command never sees half of it.
    fn store(&self, folder: &Path) -> io::Result<()> {
        let mut files = read(folder)?;
        files.insert(CHECKSUM.into(), fingerprint(&files).into_bytes());

        let cache = self.0.parent().unwrap_or(&self.0);
        fs::create_dir_all(cache)?;
        let draft = tempfile::tempdir_in(cache)?;
        write(&files, draft.path())?;
        // There may be a damaged entry in the way.
        let _ = fs::remove_dir_all(&self.0);
        fs::rename(draft.path(), &self.0)
    }
}

fn fingerprint(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The files directly in a folder, which is where a driver's build puts them.
fn read(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.insert(entry.file_name(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn write(files: &Files, folder: &Path) -> io::Result<()> {
    files
        .iter()
        .try_for_each(|(name, contents)| fs::write(folder.join(name), contents))
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path, sync::Barrier, thread};

    use super::CachedDriver;

    fn entry(cache: &Path) -> CachedDriver {
        CachedDriver::new(cache, "java", &"recipe")
    }

    /// Gets a made-up driver as a command would, and tells whether it had to be built.
    fn has_to_build(cache: &Path, while_building: impl FnOnce()) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let (driver, mut has_built) = (folder.path().join("driver"), false);
        let build = || {
            has_built = true;
            while_building();
            Ok(fs::write(&driver, "whole")?)
        };
        entry(cache).restore_or_build(folder.path(), build).unwrap();
        assert_eq!(fs::read_to_string(driver).unwrap(), "whole");
        has_built
    }

    #[test]
    fn two_commands_that_build_at_once_leave_one_entry() {
        let home = tempfile::tempdir().unwrap();
        let (cache, both_are_building) = (home.path().join("not/there/yet"), Barrier::new(2));
        thread::scope(|commands| {
            for _ in 0..2 {
                commands.spawn(|| has_to_build(&cache, || _ = both_are_building.wait()));
            }
        });
        assert_eq!(fs::read_dir(&cache).unwrap().count(), 1);
    }

    #[test]
    fn a_damaged_entry_is_mended() {
        let cache = tempfile::tempdir().unwrap();
        assert!(has_to_build(cache.path(), || {}));
        fs::write(entry(cache.path()).0.join("driver"), "who").unwrap();
        assert!(has_to_build(cache.path(), || {}));
        assert!(!has_to_build(cache.path(), || {}));
    }

    #[test]
    fn a_cache_that_cannot_be_written_costs_only_time() {
        // Not even root can make a folder inside a file.
        let file = tempfile::NamedTempFile::new().unwrap();
        for _ in 0..2 {
            assert!(has_to_build(&file.path().join("cache"), || {}));
        }
    }
}

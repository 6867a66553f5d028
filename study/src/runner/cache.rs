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

    /// Copies the files into `folder`. Fails if the entry is missing or damaged.
    pub fn restore(&self, folder: &Path) -> io::Result<()> {
        let mut files = read(&self.0)?;
        let checksum = files.remove(&OsString::from(CHECKSUM));
        if checksum != Some(fingerprint(&files).into_bytes()) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        write(&files, folder)
    }

    /// Makes the files in `folder` the entry. It gets its name only once it is
    /// whole, so another command never sees half of it.
    pub fn store(&self, folder: &Path) -> io::Result<()> {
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

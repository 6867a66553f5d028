//! A Python with no packages and no launcher, which starts quickly.
//!
//! The tests start Python about two thousand times. An installed package can add
//! code to each start, and a launcher such as pyenv's takes longer than Python
//! itself. A virtual environment has neither.

use std::{
    env,
    ffi::OsString,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

/// The usual `PATH` with that Python in front, if one can be made.
pub static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let usual = env::var_os("PATH").unwrap_or_default();
    let bare = virtual_environment().map(|folder| folder.join("bin"));
    env::join_paths(bare.into_iter().chain(env::split_paths(&usual))).unwrap()
});

/// One is kept for each installation of Python.
fn virtual_environment() -> Option<PathBuf> {
    // On Windows, a virtual environment's Python is itself a launcher.
    if cfg!(windows) {
        return None;
    }
    let mut which_one = Command::new("python3");
    which_one.args(["-c", "import sys; print(sys.executable, sys.version)"]);
    let mut hasher = DefaultHasher::new();
    which_one.output().ok()?.stdout.hash(&mut hasher);

    let parent = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let folder = parent.join(format!("python-{:x}", hasher.finish()));
    if !folder.exists() {
        // It gets its name only once it is whole, in case another run is making it too.
        let draft = tempfile::tempdir_in(parent).ok()?;
        let mut make = Command::new("python3");
        make.args(["-m", "venv", "--without-pip"]).arg(draft.path());
        if make.status().ok()?.success() {
            let _ = fs::rename(draft.path(), &folder);
        }
    }
    folder.exists().then_some(folder)
}

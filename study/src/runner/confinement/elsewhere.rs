//! Windows, macOS and 32-bit Linux, where `study` cannot confine a process.

use std::io;

use super::Confinement;

pub fn is_available() -> bool {
    false
}

impl Confinement<'_> {
    #[expect(clippy::unused_self)]
    pub fn around<T>(&self, _start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

//! The judged languages, one entry each. [`Language`] says what the fields mean.

/// A file of `study/drivers`, built into the program.
macro_rules! driver {
    ($folder:literal, $name:literal) => {
        (
            $name,
            include_str!(concat!("../../../drivers/", $folder, $name)),
        )
    };
    ($name:literal) => {
        driver!("", $name)
    };
}

mod cpp;
mod javascript;
mod jvm;
mod python;
mod rust;
mod swift;
mod template;
mod wide_long;

use std::path::Path;

use super::language::Language;
pub use template::{TemplateError, language_of_code};

pub const ALL: &[Language] = &[
    python::PYTHON,
    jvm::JAVA,
    javascript::JAVASCRIPT,
    cpp::CPP,
    jvm::KOTLIN,
    swift::SWIFT,
    rust::RUST,
];

/// Where a compiler is a link to ccache, that would write into the home folder.
const NO_CCACHE: (&str, &str) = ("CCACHE_DISABLE", "1");

/// The language of a file, by its extension.
pub fn of(file: &Path) -> Option<&'static Language> {
    let extension = file.extension()?;
    let is_its = |known| extension.eq_ignore_ascii_case(known);
    ALL.iter()
        .find(|language| language.extensions.iter().any(is_its))
}

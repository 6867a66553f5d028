//! A task from a folder: a README with examples, and perhaps a reference solution
//! and a generator of inputs. `docs/any-problem.md` has the rules.
//!
//! We call these three the folder's *set-up*. A learner wrote or copied it, and any
//! part of it can be wrong. So it is checked as it is used, and a failure that the
//! set-up may have caused becomes a [`SetupError`], never a verdict on the file.

mod cases;
mod doubt;
mod errors;
mod files;
mod generated;
mod generator;
mod reference;
mod setup_program;

use std::path::Path;

use super::task::{SizeName, Task};
use crate::reading::Examples;
pub use errors::{Misstep, SetupError};
pub use files::{has_reference, is_setup_file};

pub fn task(
    folder: &Path,
    name: String,
    number: Option<u32>,
    title: Option<String>,
    examples: Examples,
) -> Task {
    Task {
        english_name: name.clone(),
        name,
        number,
        title,
        former_title: None,
        level: None,
        has_efficiency_tests: false,
        parameters: examples.parameters.clone(),
        // A table's columns are not always in the order of the site's parameters.
        in_any_order: true,
        size_name: SizeName::Variable(Box::new(|| "n".into())),
        cases: Box::new(cases::FolderCases::new(folder, examples)),
    }
}

//! Reading what people write: READMEs, their tables, and text pasted from the site.
//!
//! Everything here turns text into values, and runs nothing. The rule is to take every
//! form that people really use, and to refuse the rest with its cause: if a wrong guess
//! here made a right file fail, the learner would get the blame.

pub mod arguments;
mod blank;
mod cell;
mod examples;
mod file;
mod heading;
mod html;
mod lines;
mod markdown_table;
pub mod name;
pub mod pasted;
mod plain_page;
pub mod site;
mod statement;

pub use examples::{Example, Examples, OddCell, TableError};
pub use file::{FileError, TextFile};
pub use lines::{LineError, Lines};
pub use statement::{Link, Statement};

//! What the classics have in common.
//!
//! - `rules`, `draw` and `text` are the helpers that a classic's `cases.rs` calls.
//! - `macros` turns that file into a [`Classic`], whose types (`argument`) `json` erases.
//! - `source` reads the task and the approaches' costs from the comments in `mod.rs`,
//!   so that nothing is written twice.
//! - `checks` and `lesson_checks` are the tests that every classic must pass, and
//!   `index` writes the README's list.

#[macro_use]
mod macros;

mod argument;
#[cfg(test)]
pub mod checks;
mod classic;
mod draw;
#[cfg(test)]
mod index;
pub mod json;
#[cfg(test)]
pub mod lesson_checks;
mod rules;
mod source;
mod text;

pub use argument::Argument;
pub use classic::{Classic, Definition, Example, Input, Shape, Technique, Trap};
pub use draw::{Draw, name_of};
pub use rules::{BrokenRule, DIGITS, LOWER, Rule, Rules, UPPER, is_connected, up_to};
pub use source::Approach;
pub use text::{LAST_MINUTE, clock, minutes_of, number_of};

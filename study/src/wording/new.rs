//! What `study new` says.

use std::path::Path;

use super::{layout::prose, reading};
use crate::{
    reading::OddCell,
    text::{quoted, unbroken_path},
};

/// `is_solved` is false for a crate that was made from a README.
pub fn created(name: &str, is_solved: bool) -> String {
    let next = if is_solved {
        "It holds a tiny problem for you to replace: see docs/adding-a-problem.md."
    } else {
        "Its tests fail until you solve it in src/approaches/first_try.rs: see docs/adding-a-problem.md."
    };
    prose(&format!(
        "Created problems/{name}, and registered it in study/Cargo.toml and study/src/catalog.rs. {next} Try it with:"
    )) + &format!("  cargo test -p {name}\n  cargo run -- show {name}\n")
}

pub fn odd_cell(cell: &OddCell) -> String {
    prose(&reading::odd_cell(cell))
}

pub fn cannot_use(readme: &Path) -> String {
    format!("cannot use {}", unbroken_path(readme))
}

pub fn invalid_name(name: &str) -> String {
    format!(
        "{} is not a valid name. Use up to 64 lower-case letters and digits, starting with a \
         letter, with single hyphens between words",
        quoted(name)
    )
}

pub fn keyword(name: &str) -> String {
    format!("`{name}` is a Rust keyword")
}

pub fn reserved(name: &str) -> String {
    format!("`{name}` is a name that Rust or Cargo reserves")
}

pub fn exists(name: &str) -> String {
    format!("problems/{name} exists already")
}

pub fn clashes(name: &str) -> String {
    format!("`{name}` clashes with a crate that the workspace uses")
}

pub fn cannot_create(name: &str) -> String {
    format!("cannot create problems/{name}")
}

pub fn no_checkout() -> &'static str {
    "`study new` works only inside a checkout of the workspace"
}

pub fn cannot_parse(file: &str) -> String {
    format!("cannot parse {file}")
}

/// A file that `study new` has to edit is not as it should be.
pub fn lacks(file: &str, part: &str) -> String {
    format!("{file} has lost the line \"{part}\"")
}

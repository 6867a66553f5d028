//! What Rust and Cargo take as a name.

use anyhow::{Result, ensure};

use crate::wording::new as wording;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";
/// Rust's own crates, and file names that Windows and therefore Cargo forbid.
const RESERVED: &str = "alloc core proc_macro std test aux con nul prn \
    com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

/// The name as Rust code spells it, in which `a-b` and `a_b` are one crate.
pub fn identifier(name: &str) -> String {
    name.replace('-', "_")
}

pub fn check_spelling(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    ensure!(
        name.starts_with(char::is_lowercase)
            && name.split(['-', '_']).all(is_word)
            && name.len() <= 64,
        wording::invalid_name(name)
    );
    let is_in = |list: &str| list.split(' ').any(|word| word == identifier(name));
    ensure!(!is_in(KEYWORDS), wording::keyword(name));
    ensure!(!is_in(RESERVED), wording::reserved(name));
    Ok(())
}

/// A parameter's name on the site, in snake case, if Rust can have it.
pub fn variable(parameter: &str) -> Option<String> {
    let mut name = String::new();
    for character in parameter.chars() {
        if character.is_uppercase() && name.ends_with(char::is_lowercase) {
            name.push('_');
        }
        name.push(character.to_ascii_lowercase());
    }
    let is_plain = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    // Besides keywords, avoid the names that the template's test already uses.
    let mut taken = KEYWORDS.split(' ').chain(["row", "expected", "solution"]);
    is_plain.then(|| {
        if taken.any(|word| word == name) {
            name + "_value"
        } else {
            name
        }
    })
}

//! The command line of a test target. `libtest-mimic` reads most of it; this
//! adds what Rust's own harness also takes.

use clap::Parser;
use libtest_mimic::{Arguments, Trial};

#[derive(Parser)]
pub struct CommandLine {
    #[command(flatten)]
    arguments: Arguments,
    /// More filters: a test runs if it matches any
    filters: Vec<String>,
    /// Does nothing: output is never captured
    #[arg(long)]
    no_capture: bool,
}

impl CommandLine {
    /// Arguments that select the wanted trials. In a filter `_` and `-` are
    /// alike, so an approach goes by its name and by its file's.
    pub fn selecting(self, trials: &[Trial]) -> Arguments {
        let Self {
            arguments,
            mut filters,
            ..
        } = self;
        filters.extend(arguments.filter.clone());
        let matches = |name: &str, patterns: &[String]| {
            let name = name.replace('_', "-");
            let mut patterns = patterns.iter().map(|pattern| pattern.replace('_', "-"));
            patterns.any(|pattern| name == pattern || (!arguments.exact && name.contains(&pattern)))
        };
        let is_wanted = |name: &str| {
            (filters.is_empty() || matches(name, &filters)) && !matches(name, &arguments.skip)
        };
        let unwanted = trials
            .iter()
            .map(Trial::name)
            .filter(|name| !is_wanted(name));
        Arguments {
            skip: unwanted.map(String::from).collect(),
            exact: true,
            filter: None,
            ..arguments
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn filters_select_as_in_any_rust_test() {
        let [scan, table, valid] = [
            "stack-scan::cases",
            "token-table::cases",
            "inputs::are_valid",
        ];
        let trials = [scan, table, valid].map(|name| Trial::test(name, || Ok(())));
        for (line, skipped) in [
            ("", &[][..]),
            ("stack_scan", &[table, valid]),
            ("stack-scan --no-capture", &[table, valid]),
            ("stack are_valid --nocapture", &[table]),
            ("cases --skip token_table", &[table, valid]),
            ("--exact stack_scan::cases token", &[table, valid]),
        ] {
            let words = ["checks"].into_iter().chain(line.split_whitespace());
            let arguments = CommandLine::parse_from(words).selecting(&trials);
            assert_eq!(arguments.skip, skipped, "{line}");
        }
    }
}

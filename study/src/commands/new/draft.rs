//! The files of a small crate: the template, filled in for one problem.

use std::path::{self, Path};

use anyhow::Result;
use serde_json::{Value, json};

use super::names::{identifier, variable};
use crate::{
    reading::{Example, Examples, Link, OddCell, Statement, site},
    values::{Parameter, Type},
};

macro_rules! template {
    ($path:literal) => {
        include_str!(concat!("../../../template/", $path))
    };
}

pub struct Draft {
    number: Option<u32>,
    title: String,
    /// Markdown.
    statement: String,
    parameters: Vec<Parameter>,
    answer: Type,
    /// Each example's arguments, followed by its answer.
    rows: Vec<Vec<Value>>,
    approach: FirstApproach,
    pub odd_cell: Option<OddCell>,
}

struct FirstApproach {
    name: &'static str,
    time: &'static str,
    space: &'static str,
    idea: &'static str,
    source: &'static str,
}

impl Draft {
    /// A tiny problem that works as it is.
    pub fn stand_in() -> Self {
        Self {
            number: None,
            title: "가장 큰 수 찾기".into(),
            statement: "A stand-in problem, to be replaced with yours.\n\n\
                The array `numbers` has up to 1,000 integers from 0 up. Return the largest, or\n\
                0 if there is none."
                .into(),
            parameters: vec![Parameter::new(
                "numbers",
                Type::List(Box::new(Type::Integer)),
            )],
            answer: Type::Integer,
            odd_cell: None,
            rows: vec![
                vec![json!([3, 9, 4]), json!(9)],
                vec![json!([2, 5]), json!(5)],
            ],
            approach: FirstApproach {
                name: "running-maximum",
                time: "O(n)",
                space: "O(1)",
                idea: "Remember the largest number so far",
                source: template!("src/approaches/running_maximum.rs"),
            },
        }
    }

    /// The problem of a README, not yet solved. Only its examples are copied.
    pub fn from_readme(readme: &Path) -> Result<Self> {
        let statement = Statement::read(readme)?;
        let folder = path::absolute(readme)?
            .parent()
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().into_owned());
        let number = match statement.link {
            Some(Link::Labelled(number) | Link::Mentioned(number)) => Some(number),
            Some(Link::OtherSite) | None => None,
        };
        let number = number.or_else(|| site::number_of_folder(folder.as_ref()?));
        let Examples {
            parameters,
            answer,
            rows,
            odd_cell,
            ..
        } = Examples::of(&statement, number)?;
        Ok(Self {
            number,
            title: statement.title.or(folder).unwrap_or_default(),
            statement: match number {
                Some(number) => format!(
                    "Programmers {number}. The statement is at\n<{}>",
                    site::url(number)
                ),
                None => "Write the statement here, in your own words.".into(),
            },
            parameters,
            answer,
            rows: rows
                .into_iter()
                .map(|Example { arguments, answer }| [arguments, vec![answer]].concat())
                .collect(),
            odd_cell,
            approach: FirstApproach {
                name: "first-try",
                time: "O(?)",
                space: "O(?)",
                idea: "The idea in one line",
                source: template!("src/approaches/first_try.rs"),
            },
        })
    }

    /// Each file's path inside the crate, and its text.
    pub fn files(&self, name: &str) -> Vec<(String, String)> {
        let approach = format!("src/approaches/{}.rs", identifier(self.approach.name));
        let templates = [
            // The template's manifest ends in `.in`, because Cargo leaves any folder
            // that has a `Cargo.toml` out of our package.
            ("Cargo.toml", template!("Cargo.toml.in")),
            ("README.md", template!("README.md")),
            ("src/lib.rs", template!("src/lib.rs")),
            ("src/examples.rs", template!("src/examples.rs")),
            ("src/approaches/mod.rs", template!("src/approaches/mod.rs")),
            (&approach, self.approach.source),
            ("tests/checks.rs", template!("tests/checks.rs")),
        ];
        let values = self.values(name);
        templates
            .map(|(path, text)| (path.to_owned(), filled(text, &values)))
            .into()
    }

    fn values(&self, name: &str) -> Vec<(&'static str, String)> {
        let variables = self.variables();
        let types: Vec<_> = self
            .parameters
            .iter()
            .map(|parameter| rust_type(&parameter.kind))
            .collect();
        let signature = variables
            .iter()
            .zip(&types)
            .map(|(name, kind)| format!("{name}: {kind}"));
        let kinds = self
            .parameters
            .iter()
            .map(|Parameter { name, kind, .. }| format!("({name:?}, {})", rust_kind(kind)));
        let rows = self.rows.iter().map(|row| {
            let mut cells: Vec<_> = row.iter().map(rust_value).collect();
            let answer = cells.pop().unwrap_or_default();
            format!("({}, {answer})", tuple(&cells))
        });
        let number = self
            .number
            .map(|number| format!("Some({})", rust_value(&number.into())));
        vec![
            ("name", name.into()),
            ("crate", identifier(name)),
            ("number", number.unwrap_or("None".into())),
            ("title", format!("{:?}", self.title)),
            ("heading", format!("{name} · {}", self.title)),
            ("statement", self.statement.clone()),
            ("example_table", self.example_table()),
            ("signature", listed(signature)),
            ("names", tuple(&variables)),
            ("arguments", variables.join(", ")),
            ("types", tuple(&types)),
            ("kinds", listed(kinds)),
            ("answer", rust_type(&self.answer)),
            ("rows", listed(rows)),
            ("approach", self.approach.name.into()),
            ("module", identifier(self.approach.name)),
            ("time", self.approach.time.into()),
            ("space", self.approach.space.into()),
            ("idea", self.approach.idea.into()),
        ]
    }

    /// The parameters' names as Rust variables. If any name is unusable or repeated,
    /// they all become `argument_1`, `argument_2` and so on.
    fn variables(&self) -> Vec<String> {
        let mut names = Vec::new();
        for parameter in &self.parameters {
            names.extend(variable(&parameter.name).filter(|name| !names.contains(name)));
        }
        if names.len() == self.parameters.len() {
            return names;
        }
        (1..=self.parameters.len())
            .map(|number| format!("argument_{number}"))
            .collect()
    }

    fn example_table(&self) -> String {
        let headings = self
            .parameters
            .iter()
            .map(|parameter| parameter.name.replace('|', "\\|"));
        let mut table = format!(
            "| {} | answer |\n|---|",
            headings.collect::<Vec<_>>().join(" | ")
        );
        table += &"---|".repeat(self.parameters.len());
        for row in &self.rows {
            table += "\n|";
            for value in row {
                // Escape `|`, which would end the cell, and the backtick, which would
                // end its code span. Escape `·` too, which a lesson's table uses to
                // show a space.
                let json = value
                    .to_string()
                    .replace('|', "\\u007c")
                    .replace('`', "\\u0060");
                table.extend([" `", &json.replace('·', "\\u00b7"), "` |"]);
            }
        }
        table
    }
}

/// Replaces each `{{key}}`, in one pass, so that a value is never read as a key.
fn filled(template: &str, values: &[(&str, String)]) -> String {
    let mut pieces = template.split("{{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (key, rest) = piece.split_once("}}").expect("a closed placeholder");
        let (_, value) = values
            .iter()
            .find(|(known, _)| *known == key)
            .expect("a known key");
        text.extend([value, rest]);
    }
    text
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn tuple(items: &[String]) -> String {
    let comma = if items.len() == 1 { "," } else { "" };
    format!("({}{comma})", items.join(", "))
}

/// A crate must name a type even where the examples have only `[]`.
fn rust_type(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Unknown => "i64".into(),
        Type::Float => "f64".into(),
        Type::Boolean => "bool".into(),
        Type::Text => "String".into(),
        Type::List(item) => format!("Vec<{}>", rust_type(item)),
    }
}

fn rust_kind(kind: &Type) -> String {
    match kind {
        Type::Unknown => "Kind::Integer".into(),
        Type::List(item) => format!("Kind::List(&{})", rust_kind(item)),
        _ => format!("Kind::{kind:?}"),
    }
}

fn rust_value(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("vec![{}]", listed(items.iter().map(rust_value))),
        Value::String(text) if text.is_empty() => "String::new()".into(),
        Value::String(text) => format!("{text:?}.into()"),
        Value::Number(number) if let Some(integer) = number.as_i64() => {
            let digits = indicatif::HumanCount(integer.unsigned_abs()).to_string();
            format!(
                "{}{}",
                if integer < 0 { "-" } else { "" },
                digits.replace(',', "_")
            )
        }
        _ => value.to_string(),
    }
}

//! Checking that a lesson says what the code does.

use std::{env, fs};

use pretty_assertions::StrComparison;
use problem_spec::{Case, Problem};
use serde_json::{Value, json};

/// Asserts that the examples, approaches and pitfalls in the lesson of `P` are
/// those of its code.
///
/// The table under `## Approaches` is made from the list of approaches. With
/// `UPDATE_LESSON` set in the environment, this writes it to the README.
///
/// # Panics
///
/// If the lesson and the code disagree.
pub fn assert_lesson<P: Problem>() {
    let mut lesson = P::LESSON.replace("\r\n", "\n");
    if env::var_os("UPDATE_LESSON").is_some() {
        let old = first_table(section(&lesson, "Approaches"));
        assert!(!old.is_empty(), "`## Approaches` has no table to update");
        lesson = lesson.replacen(&old, &approaches::<P>(), 1);
        // Cargo runs a test in its crate's folder.
        fs::write("README.md", &lesson).expect("a README that can be written");
    }
    if let Err(disagreement) = check::<P>(&lesson) {
        panic!("{disagreement}");
    }
}

fn check<P: Problem>(lesson: &str) -> Result<(), String> {
    let arguments = |case: &Case<P>| json!(P::arguments(&case.input));
    let count = P::PARAMETERS.len();

    // A row is the arguments, the answer, and perhaps some working.
    let written = rows(section(lesson, "Examples")).into_iter().map(|row| {
        let cells: Vec<_> = row.iter().map(|cell| value(cell)).collect();
        json!([cells.get(..count), cells.get(count)])
    });
    let coded = P::examples()
        .into_iter()
        .map(|case| json!([arguments(&case), case.expected]));
    agree("examples", &lines(written), &lines(coded))?;

    let written = first_table(section(lesson, "Approaches"));
    agree("approaches", &written, &approaches::<P>()).map_err(|diff| {
        format!(
            "{diff}To rewrite the table: UPDATE_LESSON=1 cargo test -p {} lesson",
            P::NAME
        )
    })?;

    let pitfalls = first_table(section(lesson, "Pitfalls"));
    let written = rows(&pitfalls).into_iter().map(|row| {
        let [name, _what_goes_wrong, input, right, gives, passes] = row[..] else {
            return json!(row);
        };
        let input = serde_json::from_str(&format!("[{}]", input.replace('·', " ")));
        let input = input.unwrap_or_else(|_| json!([value(row[2])]));
        json!([
            name,
            input,
            value(right),
            value(gives),
            passes.trim_matches('*')
        ])
    });
    let coded = P::MISTAKES.iter().map(|mistake| {
        let case = (mistake.exposed_by)();
        let passes = |case: &Case<P>| (mistake.solve)(&case.input) == case.expected;
        let passes = if P::examples().iter().all(passes) {
            "yes"
        } else {
            "no"
        };
        let gives = (mistake.solve)(&case.input);
        json!([mistake.name, arguments(&case), case.expected, gives, passes])
    });
    agree("pitfalls", &lines(written), &lines(coded))
}

fn approaches<P: Problem>() -> String {
    let mut table = String::from("| approach | time | space | idea |\n|---|---|---|---|\n");
    table.extend(P::APPROACHES.iter().map(|approach| {
        let (name, file) = (approach.name, approach.name.replace('-', "_"));
        let (time, space, idea) = (approach.time, approach.space, approach.idea);
        format!("| [`{name}`](src/approaches/{file}.rs) | {time} | {space} | {idea} |\n")
    }));
    table
}

fn agree(what: &str, written: &str, coded: &str) -> Result<(), String> {
    if written == coded {
        return Ok(());
    }
    let diff = StrComparison::new(written, coded);
    Err(format!(
        "the lesson's {what} (left) are not the code's\n{diff}"
    ))
}

fn lines(values: impl Iterator<Item = Value>) -> String {
    values.map(|value| value.to_string() + "\n").collect()
}

/// The text under a second-level heading.
fn section<'a>(lesson: &'a str, heading: &str) -> &'a str {
    let mut sections = lesson
        .split("\n## ")
        .filter_map(|section| section.split_once('\n'));
    sections
        .find(|&(title, _)| title == heading)
        .map_or("", |(_, text)| text)
}

fn first_table(section: &str) -> String {
    let lines = section.lines().skip_while(|line| !line.starts_with('|'));
    let rows = lines.take_while(|line| line.starts_with('|'));
    rows.flat_map(|row| [row, "\n"]).collect()
}

/// The cells of a table's body. Where spaces matter, a code block serves as a
/// table on its side: a paragraph for each row, and `name value` for each cell.
fn rows<'a>(section: &'a str) -> Vec<Vec<&'a str>> {
    if let Some(block) = section.split("```").nth(1) {
        let cell = |line: &'a str| Some(line.split_once(' ')?.1.trim());
        let paragraphs = block.split("\n\n");
        return paragraphs
            .map(|row| row.lines().filter_map(cell).collect())
            .collect();
    }
    let body = section.lines().filter(|line| line.starts_with('|')).skip(2);
    let cells = |line: &'a str| line.trim_matches('|').split('|');
    body.map(|line| {
        cells(line)
            .map(|cell| cell.trim().trim_matches('`'))
            .collect()
    })
    .collect()
}

/// A cell is JSON, or else a string without its quotes. A `·` is a space.
fn value(cell: &str) -> Value {
    serde_json::from_str(&cell.replace('·', " ")).unwrap_or_else(|_| cell.into())
}

#[cfg(test)]
mod tests {
    use super::check;
    use crate::toy::{SOUND, Toy};

    const LESSON: &str = r#"
## Examples

| n | text | flags | answer |
|---|---|---|---|
| 1 | `""` | `[]` | 2 |

## Approaches

| approach | time | space | idea |
|---|---|---|---|
| [`add`](src/approaches/add.rs) |  |  | Add it to itself |

## Pitfalls

| mistake | what goes wrong | input | right | it gives | passes the examples |
|---|---|---|---|---|---|
| `squares` | It multiplies. | `1, "", []` | 2 | 1 | no |
"#;

    #[test]
    fn each_untrue_cell_or_row_is_found() {
        assert_eq!(check::<Toy<SOUND>>(LESSON), Ok(()));
        assert_eq!(check::<Toy<SOUND>>(&LESSON.replace("\n\n", "\n")), Ok(()));
        for (true_text, untrue, part) in [
            ("`[]` | 2 |", "`[]` | 3 |", "examples"),
            ("| 1 | `", "| 4 | `", "examples"),
            (
                "`[]` | 2 |\n",
                "`[]` | 2 |\n| 0 | `\"\"` | `[]` | 0 |\n",
                "examples",
            ),
            ("## Examples", "## Samples", "examples"),
            ("[`add`]", "[`sum`]", "approaches"),
            ("to itself", "up", "approaches"),
            ("`squares`", "`cubes`", "pitfalls"),
            ("`1, ", "`3, ", "pitfalls"),
            ("| 2 | 1 |", "| 2 | 0 |", "pitfalls"),
            ("| no |", "| **yes** |", "pitfalls"),
        ] {
            let error = check::<Toy<SOUND>>(&LESSON.replace(true_text, untrue)).unwrap_err();
            assert!(
                error.starts_with(&format!("the lesson's {part}")),
                "{error}"
            );
        }
    }
}

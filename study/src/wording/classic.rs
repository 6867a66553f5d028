//! What `show` prints of a classic: all that is needed to solve it, and no solution.

use classics::{Classic, Rule};

use super::{
    layout::{BOLD, bullet, prose},
    lesson::offers,
    problem::heading,
};
use crate::{
    problem::{Lesson, Task},
    reading::site,
};

pub fn statement(task: &Task, classic: &Classic, lesson: &Lesson) -> String {
    let (level, url) = (classic.level(), site::url(classic.number()));
    let about = if classic.has_efficiency_tests() {
        format!("Level {level}, with efficiency tests.")
    } else {
        format!("Level {level}.")
    };
    let mut sections = vec![
        format!("{BOLD}{}{BOLD:#}\n{about}\n{url}\n", heading(task)),
        prose(&classic.task().english),
    ];

    let (assumed, stated): (Vec<_>, Vec<_>) = classic
        .rules()
        .into_iter()
        .partition(|rule| rule.is_assumed);
    sections.push(format!("Rules:\n{}", list(&stated)));
    if !assumed.is_empty() {
        sections.push(format!(
            "The statement does not say this, but everyone assumes it, and so does the judge:\n{}",
            list(&assumed)
        ));
    }

    let names: Vec<_> = classic.parameters().iter().map(|&(name, _)| name).collect();
    let examples: String = classic
        .examples()
        .iter()
        .map(|(arguments, answer)| bullet(&format!("{arguments} → {answer}")))
        .collect();
    sections.push(format!(
        "Examples of solution({}):\n{examples}",
        names.join(", ")
    ));

    let number = classic.number();
    sections.push(prose(&format!(
        "{}\nRead one with `study show {number} NAME`. Add `--lesson` for the whole file.",
        offers(lesson)
    )));
    sections.join("\n")
}

fn list(rules: &[Rule]) -> String {
    rules
        .iter()
        .map(|rule| bullet(&rule.text.english))
        .collect()
}

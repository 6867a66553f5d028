//! A classic's text: in English from the comments in its `mod.rs`, and in Korean from its
//! `lesson.ko.md`.

use std::fmt::Write;

use classics::Classic;
use problem_spec::Locale;

use crate::problem::page::Page;

pub fn of(classic: &Classic) -> Page {
    let korean = Page::of_markdown(classic.korean_lesson);
    let mut page = match Locale::current() {
        Locale::English => in_english(classic, &korean),
        Locale::Korean => korean,
    };
    page.examples = classic.examples();
    for rule in classic.rules() {
        if rule.is_assumed {
            page.assumptions.push(rule.text);
        } else {
            page.rules.push(rule.text);
        }
    }
    page
}

fn in_english(classic: &Classic, korean: &Page) -> Page {
    let mut ideas = format!(
        "## Which to use\n\n{}\n\n## Approaches\n\n",
        classic.advice()
    );
    // The one to write in an exam is read first.
    for approach in classic.approaches().iter().rev() {
        write!(ideas, "### `{}`\n\n{}\n\n", approach.name, approach.comment)
            .expect("a string takes any text");
    }
    // Only the Korean lesson lists them, each as `- [NUMBER TITLE](link): why`.
    let next: Vec<_> = korean
        .next
        .lines()
        .filter_map(|line| Some(line.split_once("): ")?.0.to_owned() + ")"))
        .collect();
    Page {
        task: classic.task(),
        hints: classic.hints(),
        ideas,
        next: next.join("\n"),
        ..Page::default()
    }
}

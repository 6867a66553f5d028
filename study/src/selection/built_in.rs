//! Looking the built-in problems up by what a file's or a folder's name holds.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    catalog,
    problem::Problem,
    reading::name::{Name, squeezed},
};

pub struct BuiltIn {
    problems: Vec<Arc<Problem>>,
    /// Each present or former title, squeezed, with its problem's number.
    titles: Vec<(String, u32)>,
}

impl BuiltIn {
    pub fn new() -> Self {
        let problems: Vec<_> = catalog::all_for_judging()
            .into_iter()
            .map(Arc::new)
            .collect();
        let mut titles = Vec::new();
        for Problem { task, .. } in problems.iter().map(Arc::as_ref) {
            for title in task.titles() {
                titles.extend(
                    task.number
                        .map(|number| (squeezed(&catalog::bare(title)), number)),
                );
            }
        }
        Self { problems, titles }
    }

    pub fn with_number(&self, number: u32) -> Option<&Arc<Problem>> {
        self.problems
            .iter()
            .find(|problem| problem.task.number == Some(number))
    }

    /// Whether a text has the title of the problem with this number, anywhere.
    pub fn has_title(&self, number: u32, text: &str) -> bool {
        let text = squeezed(text);
        self.titles
            .iter()
            .any(|(title, own)| *own == number && text.contains(title))
    }

    /// The numbers in a name that are built in, or that look like some problem's.
    pub fn numbers_in(&self, name: &Name) -> BTreeSet<u32> {
        let known = name
            .numbers()
            .filter(|&number| self.with_number(number).is_some());
        known.chain(name.problem_numbers()).collect()
    }

    /// The problems with the longest title among the `possible` ones. There can be two,
    /// since two problems are called 소수 찾기.
    pub fn titled(&self, possible: &[String]) -> BTreeSet<u32> {
        let found: Vec<_> = self
            .titles
            .iter()
            .filter(|(title, _)| possible.contains(title))
            .collect();
        let longest = found.iter().map(|(title, _)| title.chars().count()).max();
        found
            .into_iter()
            .filter(|(title, _)| Some(title.chars().count()) == longest)
            .map(|&(_, number)| number)
            .collect()
    }
}

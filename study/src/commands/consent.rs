//! Asking before running files that the user has not named, where they cannot be confined.
//!
//! Naming a file is like `python3 FILE`. Naming a folder is not: it may hold anyone's code.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::{runner::confinement, selection::Selection, terminal, wording};

/// Fails unless the files may be run.
pub fn ensure_for(selection: &Selection) -> Result<()> {
    if confinement::is_available() {
        return Ok(());
    }
    let mut found = BTreeSet::new();
    for solution in &selection.solutions {
        if let Ok(subject) = &solution.subject {
            found.extend(solution.was_found.then(|| solution.file.clone()));
            found.extend(subject.problem.task.cases.files_to_run());
        }
    }
    let Some(first) = found.first() else {
        return Ok(());
    };
    let risk = wording::commands::cannot_confine(found.len(), first);
    let is_agreed = terminal::confirm(&wording::commands::run_all_the_same(&risk))?;
    ensure!(is_agreed, wording::commands::needs_unconfined(&risk));
    Ok(())
}

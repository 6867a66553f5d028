//! `study list`: the built-in problems, each with its approaches.

use anyhow::Result;

use crate::{catalog, terminal, wording};

pub fn run() -> Result<()> {
    let mut sections = Vec::new();
    for problem in catalog::all() {
        sections.push(wording::lesson::approaches(
            &problem.task,
            problem.lesson()?,
        ));
    }
    Ok(terminal::print(&sections.join("\n"))?)
}

//! `study list`

use anyhow::Result;

use crate::{
    catalog,
    terminal::{self, BOLD},
};

pub fn run() -> Result<()> {
    let mut sections = Vec::new();
    for entry in catalog::all() {
        let approaches = entry.approaches.iter();
        let rows = approaches.map(|a| [a.name, a.time, a.space, a.idea].map(String::from).into());
        let table = terminal::table(&["approach", "time", "space", "idea"], rows.collect());
        sections.push(format!("{BOLD}{}{BOLD:#}\n{table}", entry.heading()));
    }
    Ok(terminal::print(&sections.join("\n"))?)
}

//! GitHub's Markdown, in which other people's text stays text.
//!
//! A file's name, an input or a message may hold a `|`, a backtick, HTML or an `@name`.
//! Inside code, GitHub gives none of them a meaning and notifies nobody. So all such
//! text goes through [`code`], [`block`] or [`folded`].

use anstream::adapter::strip_str;

use super::layout::without_empty_columns;
use crate::text::printable;

/// For text within a line.
pub fn code(text: &str) -> String {
    let text = printable(text);
    let fence = fence_for(&text, 1);
    // One space at each end is dropped, and keeps a backtick there apart from the fence.
    let is_padded = text.starts_with(['`', ' ']) || text.ends_with(['`', ' ']);
    let space = if is_padded { " " } else { "" };
    format!("{fence}{space}{text}{space}{fence}")
}

/// For what would be printed on a terminal. Empty if that is.
pub fn block(text: &str) -> String {
    let text = strip_str(text.trim_end()).to_string();
    if text.is_empty() {
        return text;
    }
    let fence = fence_for(&text, 3);
    format!("\n{fence}text\n{text}\n{fence}\n")
}

/// A [`block`] that is hidden until its title is clicked. The title is our own `words`,
/// and then a user's `name` as code.
pub fn folded(words: &str, name: &str, text: &str) -> String {
    // The title is HTML, in which backticks mean nothing.
    let name = printable(name)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let block = block(text);
    format!("\n<details><summary>{words}: <code>{name}</code></summary>\n{block}\n</details>\n")
}

/// A heading that starts with `>` aligns its column to the right.
pub fn table(headings: &[&str], rows: Vec<Vec<String>>) -> String {
    let (head, lines) = table_lines(headings, rows);
    head + &lines.concat()
}

/// As [`table`], in parts: its head, and a line for each row.
pub fn table_lines(headings: &[&str], rows: Vec<Vec<String>>) -> (String, Vec<String>) {
    let (headings, rows) = without_empty_columns(headings, rows);
    let titles = headings
        .iter()
        .map(|heading| heading.trim_start_matches('>').into());
    let rules = headings.iter().map(|heading| {
        if heading.starts_with('>') {
            "--:"
        } else {
            "---"
        }
        .into()
    });
    let line = |cells: Vec<String>| {
        // A bar ends a cell even inside code.
        let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let head = line(titles.collect()) + &line(rules.collect());
    (head, rows.into_iter().map(line).collect())
}

/// More backticks than the text has in a row.
pub fn fence_for(text: &str, at_least: usize) -> String {
    let longest_run = text.split(|character| character != '`').map(str::len).max();
    "`".repeat(at_least.max(longest_run.unwrap_or_default() + 1))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    const HOSTILE: &str = r"a?([|`\\ @<>*_\[\]!&#~]|```|<b>|@kim){1,12}a";

    #[test]
    fn any_text_in_a_table_comes_out_as_the_same_code() {
        test_helpers::for_all(&HOSTILE, |text| {
            let table = super::table(&["a", "b"], vec![vec![super::code(&text), "end".into()]]);
            let events: Vec<_> = Parser::new_ext(&table, Options::ENABLE_TABLES).collect();
            assert!(
                events.contains(&Event::Code(text.as_str().into())),
                "{table}"
            );
            assert!(events.contains(&Event::Text("end".into())), "{table}");
        });
    }

    #[test]
    fn no_line_ends_a_block_early() {
        test_helpers::for_all(&HOSTILE, |line| {
            let text = format!("```\n{line}\n````\n<b>\n");
            let block = super::block(&text);
            let events: Vec<_> = Parser::new(&block).collect();
            assert!(matches!(events[0], Event::Start(Tag::CodeBlock(_))));
            assert_eq!(events[1..events.len() - 1], [Event::Text(text.into())]);
        });
    }
}

//! One row of a Markdown table, from a README or pasted on the command line.
//!
//! Examples are data, and Markdown takes much of that for markup: `[]()` is a
//! link, `<a>` a tag and `1*2*3` emphasis. So a cell that is JSON as it was typed
//! is left alone, and any other loses only the markup that people really put
//! around a value.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::blank;

/// Rows of cells, the headings first.
pub type Table = Vec<Vec<String>>;

/// The HTML tags that style a cell. Any other `<…>` in a cell is data.
const STYLING_TAGS: &[&str] = &[
    "b", "br", "center", "code", "div", "em", "font", "i", "kbd", "p", "pre", "span", "strong",
    "tt",
];

/// The text of each cell of a row such as `| "a" | 1 |`.
pub fn cells(row: &str) -> Vec<String> {
    split(row).iter().map(|cell| without_markup(cell)).collect()
}

/// The cells as they were typed. `\|` is a bar inside a cell.
pub fn split(row: &str) -> Vec<String> {
    let row = blank::trim(row);
    let mut cells = Vec::new();
    let mut cell = String::new();
    for character in row.strip_prefix('|').unwrap_or(row).chars() {
        if character != '|' {
            cell.push(character);
        } else if cell.ends_with('\\') {
            cell.pop();
            cell.push('|');
        } else {
            cells.push(std::mem::take(&mut cell));
        }
    }
    // The bar after the last cell may be left out.
    if !cell.is_empty() {
        cells.push(cell);
    }
    let tidy = |cell: &String| blank::trim(cell).replace('\u{a0}', " ");
    cells.iter().map(tidy).collect()
}

fn without_markup(cell: &str) -> String {
    if serde_json::from_str::<serde::de::IgnoredAny>(cell).is_ok() {
        return cell.to_owned();
    }
    // Parse the cell inside a one-cell table. By itself, `# #` would be a heading and
    // `- 1` a list, but in a table they are text.
    let cell = cell.replace('|', "\\|");
    let table = format!("| {cell} |\n|-|");
    let mut events = Parser::new_ext(&table, Options::ENABLE_TABLES).into_offset_iter();

    let mut text = String::new();
    while let Some((event, range)) = events.next() {
        let typed = &table[range];
        // Emphasis or a link around the whole cell is markup. Inside it, it is data.
        let is_inside = typed != cell;
        match event {
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::InlineHtml(tag) if !is_styling(&tag) => text += &tag,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_inside => {
                text += &typed[..1];
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_inside => {
                text += &typed[..2];
            }
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
                text += typed;
                events.find(|(event, _)| *event == Event::End(tag.to_end()));
            }
            _ => {}
        }
    }
    blank::trim(&text).replace('\u{a0}', " ")
}

fn is_styling(tag: &str) -> bool {
    let mut words = tag.split(|character: char| !character.is_ascii_alphanumeric());
    let name = words.find(|word| !word.is_empty()).unwrap_or_default();
    STYLING_TAGS.contains(&name.to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn json_stays_as_typed_and_the_rest_loses_only_its_styling() {
        for (typed, read) in [
            (r#""[](){}""#, r#""[](){}""#),
            (r#""<a>b""#, r#""<a>b""#),
            (r#""<><??>""#, r#""<><??>""#),
            (r#""a\\b""#, r#""a\\b""#),
            (r#""a\|b""#, r#""a|b""#),
            (r"\[1, 2\]", "[1, 2]"),
            (r#"`["a\|b"]`"#, r#"["a|b"]"#),
            ("<code>[1,<br>2]</code>", "[1,2]"),
            ("**37**", "37"),
            ("1S*2T*3S", "1S*2T*3S"),
            ("[](){}<a>", "[](){}<a>"),
            ("# #", "# #"),
        ] {
            assert_eq!(super::cells(&format!("| {typed} | 1")), [read, "1"]);
        }
    }
}

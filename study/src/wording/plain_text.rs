//! Markdown, laid out for a terminal.
//!
//! Paragraphs are wrapped and tables aligned. What only a browser has a use for is left
//! out: pictures, HTML, and links to files, which an installed `study` does not have.

use std::mem::take;

use pulldown_cmark::{Alignment, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::layout::{BOLD, bullet, fits, item, prose, unwrapped_table};

pub fn of(markdown: &str) -> String {
    let mut page = Page::default();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => page.open(tag),
            Event::End(tag) => page.close(tag),
            Event::Text(text) => page.text += &text,
            // Backticks set code off from the sentence around it. In a cell it stands alone.
            Event::Code(code) if page.rows.is_empty() => page.text.extend(["`", &code, "`"]),
            Event::Code(code) => page.text += &code,
            Event::SoftBreak => page.text += " ",
            Event::HardBreak => page.text += "\n",
            _ => {}
        }
    }
    page.blocks.join("\n")
}

#[derive(Default)]
struct Page {
    /// The finished paragraphs, lists and tables. An empty line will part them.
    blocks: Vec<String>,
    /// The text of the paragraph, item or cell that is being read.
    text: String,
    /// Where in that text the description of the open picture begins.
    picture_start: usize,
    /// What is to follow the text of the open link.
    address: String,
    /// The finished items of the open list, and the number of the next if it has numbers.
    list: Option<(String, Option<u64>)>,
    /// The open table, with its headings first.
    rows: Vec<Vec<String>>,
    alignments: Vec<Alignment>,
}

impl Page {
    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::List(first_number) if self.list.is_none() => {
                self.list = Some((String::new(), first_number));
            }
            Tag::Image { .. } => self.picture_start = self.text.len(),
            Tag::Item => self.end_item(),
            Tag::Table(alignments) => self.alignments = alignments,
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Link {
                link_type,
                dest_url,
                ..
            } if link_type != LinkType::Autolink && dest_url.contains("://") => {
                self.address = format!(" ({dest_url})");
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Link => self.text += &take(&mut self.address),
            TagEnd::Image => self.text.truncate(self.picture_start),
            TagEnd::Paragraph if self.list.is_some() => self.text += " ",
            TagEnd::Paragraph if !self.text.is_empty() => {
                self.blocks.push(prose(&take(&mut self.text)));
            }
            TagEnd::Heading(level) => {
                let (marks, title) = ("#".repeat(level as usize), take(&mut self.text));
                self.blocks.push(format!("{BOLD}{marks} {title}{BOLD:#}\n"));
            }
            TagEnd::CodeBlock => self.blocks.push(take(&mut self.text)),
            TagEnd::Item => self.end_item(),
            TagEnd::List(_) => self.blocks.extend(self.list.take().map(|(items, _)| items)),
            TagEnd::TableCell => {
                let row = self.rows.last_mut().expect("a cell is in a row");
                row.push(take(&mut self.text));
            }
            TagEnd::Table => self.end_table(),
            _ => {}
        }
    }

    fn end_item(&mut self) {
        let text = take(&mut self.text);
        if text.is_empty() {
            return;
        }
        // The end of a list inside a list has closed the outer one too.
        let (items, number) = self.list.get_or_insert_default();
        let marker = number.map_or("- ".into(), |number| format!("{number}. "));
        *items += &item(&marker, text.trim_end());
        *number = number.map(|number| number + 1);
    }

    fn end_table(&mut self) {
        let mut rows = take(&mut self.rows);
        let names = rows.remove(0);
        let mut headings = names.clone();
        for (heading, alignment) in headings.iter_mut().zip(&self.alignments) {
            if *alignment == Alignment::Right {
                heading.insert(0, '>');
            }
        }
        let headings: Vec<_> = headings.iter().map(String::as_str).collect();
        let table = unwrapped_table(&headings, rows.clone());
        if fits(&table) {
            self.blocks.push(table);
        } else {
            self.blocks
                .extend(rows.iter().map(|row| as_list(&names, row)));
        }
    }
}

/// A row of a table that is too wide: its first cell, and below that a line for each other.
fn as_list(headings: &[String], row: &[String]) -> String {
    let others = headings.iter().zip(row).skip(1);
    let lines: String = others
        .map(|(heading, cell)| bullet(&format!("{heading}: {cell}")))
        .collect();
    prose(&row[0]) + &lines
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn what_only_a_browser_can_use_is_left_out() {
        let markdown = "See [`a`](a.rs), **b**![x](x.png) and\n[c](https://c.kr).\n\n![plot](plot.svg)\n\n<!-- end -->\n\n```sh\nx  y\n```\n";
        assert_eq!(
            super::of(markdown),
            "See `a`, b and c (https://c.kr).\n\nx  y\n"
        );
    }

    #[test]
    fn lists_and_tables_keep_their_shape() {
        let markdown =
            "1. one\n2. two\n\n- a\n  - b\n- c\n\n| word | n |\n|---|--:|\n| `x` | 100 |\n";
        assert_eq!(
            super::of(markdown),
            "1. one\n2. two\n\n- a\n- b\n\n- c\n\nword    n\nx     100\n"
        );
        let long = "word ".repeat(15) + "end";
        let wide = super::of(&format!(
            "| name | n | why |\n|-|-|-|\n| x | 1 | {long} |\n"
        ));
        assert!(wide.starts_with("x\n- n: 1\n- why: word word"), "{wide}");
    }
}

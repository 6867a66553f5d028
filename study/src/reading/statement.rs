//! Finding the title, the link and the example tables in a README.
//!
//! A README that the `BaekjoonHub` browser extension saved is Markdown with the
//! site's HTML inside it. One written by hand is plain Markdown. So the Markdown
//! is first turned into HTML, and only HTML has to be searched. If that has no
//! table, the README may be the site's page as plain text.

use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use scraper::{ElementRef, Selector};
use unicode_normalization::UnicodeNormalization;

use super::{
    blank,
    file::{FileError, TextFile},
    heading, html,
    markdown_table::{self, Table},
    plain_page, site,
};

const MAX_README_MIB: u64 = 4;

pub struct Statement {
    pub link: Option<Link>,
    pub title: Option<String>,
    /// The tables under the heading of the examples.
    pub tables: Vec<Table>,
    /// The tables further down, which may be examples that lack the heading.
    pub later_tables: Vec<Table>,
}

/// Where a README says that its problem is.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// The link labelled `문제 링크` ("the problem's link") leads to this number.
    Labelled(u32),
    /// That link leads to another site.
    OtherSite,
    /// No link has that label, and this is the only problem that is linked. The
    /// README may be about it, or only about one like it.
    Mentioned(u32),
}

impl Statement {
    pub fn read(readme: &Path) -> Result<Self, FileError> {
        let file = TextFile::read(readme, MAX_README_MIB)?;
        if file.is_garbled {
            return Err(FileError::NotUtf8);
        }
        Self::parse(&file.text)
    }

    pub fn parse(markdown: &str) -> Result<Self, FileError> {
        let markdown: String = markdown.nfc().collect();
        let page = html::parse(&to_html(&markdown))?;
        let root = page.root_element();
        let (mut tables, later_tables) = example_tables(root);
        if tables.is_empty() {
            tables = plain_page::tables(&markdown);
        }
        if tables.is_empty() {
            // Look for `입력:` and `출력:` lines in the Markdown source, or else in the
            // text that it renders to.
            let shown: String = root.text().collect();
            tables.extend(
                [&markdown, &shown]
                    .into_iter()
                    .find_map(|page| plain_page::labelled_lines(page)),
            );
        }
        Ok(Self {
            link: link(root, &markdown),
            title: select(root, "h1")
                .first()
                .map(|&heading| title(&text(heading))),
            tables,
            later_tables,
        })
    }
}

/// The Markdown library finds the tables, but [`markdown_table`] reads their rows.
fn to_html(markdown: &str) -> String {
    let mut parsed = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let mut events = Vec::new();
    while let Some((event, range)) = parsed.next() {
        let starts_row = matches!(event, Event::Start(Tag::TableHead | Tag::TableRow));
        events.push(event);
        if !starts_row {
            continue;
        }
        let mut cells = markdown_table::cells(&markdown[range]).into_iter();
        for (event, _) in parsed.by_ref() {
            match event {
                Event::Start(Tag::TableCell) => {
                    events.extend([event, Event::Text(cells.next().unwrap_or_default().into())]);
                }
                Event::End(TagEnd::TableCell) => events.push(event),
                Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                    // Markdown drops the cells beyond the last heading. Keep them, so
                    // that a value which a `|` has split in two gives an error and is
                    // not silently cut short.
                    for spare in cells.filter(|cell| !cell.is_empty()) {
                        events.extend([
                            Event::Start(Tag::TableCell),
                            Event::Text(spare.into()),
                            Event::End(TagEnd::TableCell),
                        ]);
                    }
                    events.push(event);
                    break;
                }
                _ => {}
            }
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

fn link(root: ElementRef, markdown: &str) -> Option<Link> {
    let links = select(root, "a[href]").into_iter();
    let mut labelled = links.filter(|&link| text(link) == "문제 링크").map(|link| {
        let url = link.attr("href")?;
        if url.contains("programmers.co.kr") {
            site::number_in(url).map(Link::Labelled)
        } else {
            Some(Link::OtherSite)
        }
    });
    if let Some(first) = labelled.next() {
        // A week's README may list several problems, and is then about none of them.
        return first.filter(|_| labelled.all(|other| other == first));
    }
    let mut numbers = site::linked_in(markdown);
    let first = numbers.next()?;
    numbers
        .all(|other| other == first)
        .then_some(Link::Mentioned(first))
}

/// `[level 2] H-Index - 42747` is `H-Index`.
fn title(heading: &str) -> String {
    let level = heading
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'));
    let is_level = |tag: &str| {
        ["level", "lv", "unrated"]
            .iter()
            .any(|word| tag.to_lowercase().starts_with(word))
    };
    let title = level
        .filter(|level| is_level(level.0))
        .map_or(heading, |level| level.1);
    let numbered = title
        .rsplit_once(" - ")
        .filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered
        .map_or(title, |(title, _)| title)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// The tables under the heading of the examples, and those further down.
fn example_tables(root: ElementRef) -> (Vec<Table>, Vec<Table>) {
    let mut elements = select(root, "h1, h2, h3, h4, h5, h6, p, table").into_iter();
    let mut tables: Vec<Table> = Vec::new();
    // The tag of the examples' heading, such as `h2`, while we are under it.
    let mut heading = None;
    for element in elements.by_ref() {
        let (tag, text) = (element.value().name(), text(element));
        let is_explanation = heading::is_of_explanation(&text);
        let is_new_topic = tag.starts_with('h') && !heading::is_numbered(&text);
        if tag == "table" {
            tables.extend(heading.map(|_| table(element)));
        } else if let (true, Some(table)) = (text.starts_with('|'), tables.last_mut()) {
            // The site sometimes leaves a table's last rows in a paragraph after it.
            table.extend(text.lines().map(markdown_table::split));
        } else if heading::is_of_examples(&text) {
            heading = Some(tag);
        } else if tables.is_empty() {
            heading = heading.filter(|_| !is_explanation && !is_new_topic);
        } else {
            // Comparing the tags as text works: `h3` sorts after `h2`, and is below it.
            let is_subheading = heading.is_some_and(|heading| tag > heading);
            if is_explanation || (is_new_topic && !is_subheading) {
                break;
            }
        }
    }
    let later = elements.filter(|element| element.value().name() == "table");
    (tables, later.map(table).collect())
}

fn table(element: ElementRef) -> Table {
    let cells = |row| select(row, "th, td").into_iter().map(text).collect();
    select(element, "tr").into_iter().map(cells).collect()
}

fn select<'a>(element: ElementRef<'a>, selectors: &str) -> Vec<ElementRef<'a>> {
    element
        .select(&Selector::parse(selectors).expect("valid selectors"))
        .collect()
}

/// An element's text, trimmed only at its ends. No-break spaces become plain ones,
/// since they are how HTML writes several spaces in a row.
fn text(element: ElementRef) -> String {
    blank::trim(&element.text().collect::<String>()).replace('\u{a0}', " ")
}

//! Finding the title, the link and the example tables in a README, which is
//! Markdown with the site's HTML inside it.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use scraper::{ElementRef, Html, Selector};
use unicode_normalization::UnicodeNormalization;

use super::{arguments::is_blank, site};

const MAX_README: u64 = 4 << 20;
/// Without spaces or punctuation, and in lower case.
const EXAMPLE_HEADINGS: &[&str] = &[
    "입출력예",
    "입출력예제",
    "입출력예시",
    "예제입출력",
    "example",
    "examples",
];

/// Rows of cells, the headings first.
pub type Table = Vec<Vec<String>>;

pub struct Statement {
    /// Where the link to the problem leads, if one can be told from the others.
    pub link: Option<String>,
    pub title: Option<String>,
    /// Those under the heading of the examples.
    pub tables: Vec<Table>,
}

impl Statement {
    pub fn read(readme: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(readme)?
            .take(MAX_README + 1)
            .read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_README, "it is larger than 4 MiB");
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!had_errors, "it is not UTF-8: save it as UTF-8");
        Ok(Self::parse(&text))
    }

    pub fn parse(markdown: &str) -> Self {
        let markdown: String = markdown.nfc().collect();
        let page = Html::parse_fragment(&to_html(&markdown));
        let root = page.root_element();
        Self {
            link: link(root, &markdown),
            title: select(root, "h1")
                .first()
                .map(|&heading| title(&text(heading))),
            tables: example_tables(root),
        }
    }
}

/// In a Markdown table, the stars of `1S*2T*3S` are data and not emphasis. Stars
/// around a whole cell are emphasis.
fn to_html(markdown: &str) -> String {
    let mut cell = None;
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let events = events.map(|(event, range)| {
        let source = &markdown[range];
        let marks = match event {
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => 1,
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => 2,
            Event::Start(Tag::TableCell) | Event::End(TagEnd::TableCell) => {
                cell = matches!(event, Event::Start(_)).then_some(source.trim());
                0
            }
            _ => 0,
        };
        match cell {
            Some(cell) if marks > 0 && cell != source => Event::Text(source[..marks].into()),
            _ => event,
        }
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The browser extension's own link, or else the only problem that is linked.
fn link(root: ElementRef, markdown: &str) -> Option<String> {
    let mut links = select(root, "a[href]").into_iter();
    if let Some(link) = links.find(|&link| text(link) == "문제 링크") {
        return link.attr("href").map(String::from);
    }
    let mut numbers = markdown.split_whitespace().filter_map(site::number_in);
    let first = numbers.next()?;
    numbers
        .all(|other| other == first)
        .then(|| site::url(first))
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

fn example_tables(root: ElementRef) -> Vec<Table> {
    let (mut tables, mut under_heading) = (Vec::<Table>::new(), false);
    for element in select(root, "h1, h2, h3, h4, h5, h6, p, table") {
        let (name, text) = (element.value().name(), text(element));
        let words = text
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "");
        let is_explanation = EXAMPLE_HEADINGS.iter().any(|heading| {
            words
                .strip_prefix(heading)
                .is_some_and(|rest| rest.ends_with("설명") && rest.len() < 20)
        });
        let is_one_example = words.ends_with(|last: char| last.is_ascii_digit());
        match name {
            "table" if under_heading => {
                let cells = |row| select(row, "th, td").into_iter().map(self::text).collect();
                tables.push(select(element, "tr").into_iter().map(cells).collect());
            }
            // The site's own Markdown sometimes leaves a table's last rows outside it.
            "p" if text.starts_with('|')
                && let Some(table) = tables.last_mut() =>
            {
                let cells = |line: &str| {
                    line.trim()
                        .trim_matches('|')
                        .split('|')
                        .map(|cell| cell.trim().into())
                        .collect()
                };
                table.extend(text.lines().map(cells));
            }
            _ if EXAMPLE_HEADINGS.contains(&words.as_str()) && tables.is_empty() => {
                under_heading = true;
            }
            _ if is_explanation || (name.starts_with('h') && !is_one_example) => {
                if !tables.is_empty() {
                    break;
                }
                under_heading = false;
            }
            _ => {}
        }
    }
    tables
}

fn select<'a>(element: ElementRef<'a>, selectors: &str) -> Vec<ElementRef<'a>> {
    element
        .select(&Selector::parse(selectors).expect("valid selectors"))
        .collect()
}

/// Spaces inside stay as they are. A no-break space is how HTML keeps one.
fn text(element: ElementRef) -> String {
    element
        .text()
        .collect::<String>()
        .trim_matches(is_blank)
        .replace('\u{a0}', " ")
}

//! Parsing HTML, up to a depth.
//!
//! Both the parser's work and ours grow with the square of the depth, or faster. So
//! the text is parsed in pieces, and given up as soon as it goes too deep.

use html5ever::{ParseOpts, QualName, driver, local_name, ns, tendril::TendrilSink};
use scraper::{Html, HtmlTreeSink};

use super::file::FileError;

/// How deeply elements may be nested. A real statement needs about ten levels.
const MAX_DEPTH: usize = 50;
const PIECE_BYTES: usize = 4096;

pub fn parse(mut text: &str) -> Result<Html, FileError> {
    let sink = HtmlTreeSink::new(Html::new_fragment());
    let body = QualName::new(None, ns!(html), local_name!("body"));
    let mut parser = driver::parse_fragment(sink, ParseOpts::default(), body, Vec::new(), false);
    let mut checked = 0;
    while !text.is_empty() {
        let (piece, rest) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
        parser.process(piece.into());
        text = rest;

        let page = parser.tokenizer.sink.sink.0.borrow();
        let nodes = page.tree.nodes();
        let new = nodes.len() - std::mem::replace(&mut checked, nodes.len());
        let mut new_nodes = nodes.rev().take(new);
        if new_nodes.any(|node| node.ancestors().nth(MAX_DEPTH).is_some()) {
            return Err(FileError::TooDeep {
                max_depth: MAX_DEPTH,
            });
        }
    }
    Ok(parser.finish())
}

#[cfg(test)]
mod tests {
    use crate::reading::{FileError, Statement};

    #[test]
    fn deep_nesting_is_refused_and_mere_length_is_not() {
        for deep in [
            "<table><tr><td>".repeat(400),
            ">".repeat(40_000),
            "<div>".repeat(40_000),
        ] {
            assert!(matches!(
                Statement::parse(&deep),
                Err(FileError::TooDeep { .. })
            ));
        }
        assert!(Statement::parse(&"Use a vector<int>.\n\n".repeat(2000)).is_ok());
    }
}

//! Cutting a page down to the length of a comment on GitHub.
//!
//! Only whole items are left out, such as a table's row or a report, so that what remains
//! is still valid Markdown. Each section says how many of its own are missing.

use std::collections::BTreeMap;

use problem_spec::say;

/// GitHub refuses a longer comment.
pub const MOST_CHARACTERS: usize = 65_536;
/// Kept free in each section, for saying what it has left out.
const ROOM_FOR_NOTE: usize = 200;

#[derive(Clone)]
pub struct Item {
    pub text: String,
    /// Whether it is among the last to be left out.
    pub is_urgent: bool,
}

impl Item {
    pub fn plain(text: String) -> Self {
        Self {
            text,
            is_urgent: false,
        }
    }
}

/// A section without items is not shown, not even its head and its tail.
pub struct Section {
    pub head: String,
    pub items: Vec<Item>,
    pub tail: String,
    /// What this many of its items are called, such as `3 reports`.
    pub name_of_items: fn(usize) -> String,
}

/// `room` is in characters, and must hold at least a note for each section.
pub fn fitted(sections: &[Section], mut room: usize) -> String {
    // The sections share the room equally. The shortest take theirs first, and so leave
    // what they do not need to the longer ones.
    let mut shortest_first: Vec<usize> = (0..sections.len()).collect();
    shortest_first.sort_by_cached_key(|&index| length(&sections[index].within(usize::MAX)));

    let mut texts = vec![String::new(); sections.len()];
    for (done, index) in shortest_first.into_iter().enumerate() {
        texts[index] = sections[index].within(room / (sections.len() - done));
        room -= length(&texts[index]);
    }
    texts.concat()
}

impl Section {
    fn within(&self, room: usize) -> String {
        let frame = length(&self.head) + length(&self.tail) + ROOM_FOR_NOTE;
        let mut room = room.saturating_sub(frame);
        let mut urgent_first: Vec<_> = self.items.iter().enumerate().collect();
        urgent_first.sort_by_key(|(_, item)| !item.is_urgent);

        let mut kept = BTreeMap::new();
        for (place, item) in urgent_first {
            if let Some(rest) = room.checked_sub(length(&item.text)) {
                room = rest;
                kept.insert(place, item.text.as_str());
            }
        }
        let left_out = self.items.len() - kept.len();
        let mut text: String = kept.into_values().collect();
        if !text.is_empty() {
            text = format!("{}{text}{}", self.head, self.tail);
        }
        if left_out > 0 {
            let items = (self.name_of_items)(left_out);
            text += &say!(
                "\n✂️ Left out, to fit a GitHub comment: {items}. Run it on fewer files to see all.\n",
                "\n✂️ GitHub 댓글의 길이 제한 때문에 생략한 내용: {items}. 모두 보려면 폴더별로 나누어 실행하세요.\n"
            );
        }
        text
    }
}

/// An emoji may count as two characters, as it does in a browser.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use proptest::collection::vec;

    use super::{Item, Section, fitted};

    /// Each item is a line of this many characters. The last one is urgent.
    fn section(lengths: &[usize]) -> Section {
        let item = |(index, &length): (usize, &usize)| Item {
            text: format!("- {index}{}\n", "가".repeat(length)),
            is_urgent: index + 1 == lengths.len(),
        };
        Section {
            head: "head\n".into(),
            items: lengths.iter().enumerate().map(item).collect(),
            tail: "tail\n".into(),
            name_of_items: |number| format!("<{number}>"),
        }
    }

    #[test]
    fn a_page_fits_and_each_item_is_either_shown_or_counted() {
        test_helpers::for_all(&vec(vec(0..300_usize, 0..8), 0..6), |lengths| {
            let sections: Vec<_> = lengths.iter().map(|lengths| section(lengths)).collect();
            let page = fitted(&sections, 1500);
            assert!(page.chars().count() <= 1500);
            let counts = page.split(['<', '>']).skip(1).step_by(2);
            let left_out: usize = counts.map(|count| count.parse::<usize>().unwrap()).sum();
            assert_eq!(
                page.matches("- ").count() + left_out,
                lengths.concat().len()
            );
        });
    }

    #[test]
    fn a_long_section_keeps_its_urgent_item_and_costs_a_short_one_nothing() {
        let page = fitted(&[section(&[1000; 100]), section(&[10; 3])], 65_536);
        assert!(page.contains("- 99가") && !page.contains("- 98가"));
        assert!(page.chars().count() > 64_000);
        assert_eq!(page.matches("Left out").count(), 1);
    }
}

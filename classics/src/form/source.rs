//! What a classic's comments say.
//!
//! Its file opens with a heading, `# NUMBER · TITLE · level N`, followed by
//! `· efficiency tests` if the site has them, and by `· formerly TITLE` if it was
//! renamed. Then comes the task, in English and then in Korean.
//! An approach's comment ends with `O(…) time, O(…) space.`

use super::{classic::Classic, rules::Text};

/// One way to solve a classic.
pub struct Approach {
    /// Such as `two-pointers`.
    pub name: String,
    /// The first line of its comment.
    pub idea: &'static str,
    /// Such as `O(n log n)`.
    pub time: &'static str,
    /// Beyond that of the input.
    pub space: &'static str,
    /// The inputs that it is quick enough for, as a condition in Rust. Empty for all.
    pub condition: &'static str,
    /// The function with its comment, and the helpers below it.
    pub source: &'static str,
}

impl Approach {
    /// The k for which its time is about nᵏ. `None` if it grows faster than any.
    #[must_use]
    pub fn exponent(&self) -> Option<u8> {
        if self.time.contains(['ⁿ', '!']) {
            return None;
        }
        let powers = [('⁴', 4), ('³', 3), ('²', 2)];
        let highest = powers.iter().find(|(sign, _)| self.time.contains(*sign));
        Some(highest.map_or(1, |&(_, power)| power))
    }
}

#[expect(
    clippy::missing_panics_doc,
    reason = "the tests read every file's comments"
)]
impl Classic {
    fn heading(&self) -> Vec<&'static str> {
        let line = self.source.lines().next().unwrap_or_default();
        line.trim_start_matches("//! # ").split(" · ").collect()
    }

    /// Its number on the site.
    #[must_use]
    pub fn number(&self) -> u32 {
        self.heading()[0].parse().expect("a number in the heading")
    }

    /// Its title on the site.
    #[must_use]
    pub fn title(&self) -> &'static str {
        // Backticks keep rustdoc from taking a tag such as [1차] for a link.
        self.heading()[1].trim_matches('`')
    }

    /// The title that it had before, under which older solutions are kept.
    #[must_use]
    pub fn former_title(&self) -> Option<&'static str> {
        let mut parts = self.heading().into_iter();
        parts.find_map(|part| part.strip_prefix("formerly "))
    }

    /// The site's difficulty, from 1 to 5.
    #[must_use]
    pub fn level(&self) -> u8 {
        let level = self.heading()[2].trim_start_matches("level ");
        level.parse().expect("a level in the heading")
    }

    /// Whether the site also fails a right solution for being slow.
    #[must_use]
    pub fn has_efficiency_tests(&self) -> bool {
        self.heading().contains(&"efficiency tests")
    }

    /// What is asked, in one paragraph.
    #[must_use]
    pub fn task(&self) -> Text {
        let comment = self
            .source
            .lines()
            .map_while(|line| line.strip_prefix("//!"));
        let lines: Vec<_> = comment.map(str::trim).collect();
        let paragraphs: Vec<_> = lines.split(|line| line.is_empty()).collect();
        Text::new(paragraphs[1].join(" "), paragraphs[2].join(" "))
    }

    /// The one to write in an exam is last.
    #[must_use]
    pub fn approaches(&self) -> Vec<Approach> {
        let listed = self.definition.approaches;
        let functions = listed.iter().map(|&(function, _)| function);
        let starts: Vec<_> = functions
            .chain(["rules"])
            .map(|function| self.start_of(function))
            .collect();
        let approach = |(&(function, condition), bounds): (&(&str, _), &[usize])| {
            let source: &'static str = &self.source[bounds[0]..bounds[1]];
            let comment: Vec<_> = source
                .lines()
                .map_while(|line| line.strip_prefix("///"))
                .map(str::trim)
                .collect();
            let cost = comment.last().and_then(|line| line.strip_suffix(" space."));
            let (time, space) = cost
                .and_then(|cost| cost.split_once(" time, "))
                .expect("a cost at the end of the comment");
            Approach {
                name: function.replace('_', "-"),
                idea: comment[0],
                time,
                space,
                condition,
                source,
            }
        };
        listed.iter().zip(starts.windows(2)).map(approach).collect()
    }

    /// Where a function begins, with its comment.
    fn start_of(&self, function: &str) -> usize {
        let found = self.source.find(&format!("\nfn {function}("));
        let before = &self.source[..=found.expect("the function is in the file")];
        let lines_above = before.split_inclusive('\n').rev();
        let comment = lines_above.take_while(|line| line.starts_with("///"));
        before.len() - comment.map(str::len).sum::<usize>()
    }
}

//! The prose in a classic's `mod.rs`.
//!
//! The file opens with a heading, the task, and the sections `## Hints` and
//! `## Which to use`. An approach's comment opens with its idea in one line, and its last
//! paragraph is `O(…) time, O(…) space, where n is ….`
//! All this is only shown to people. What the judge acts on is declared in `classic!`.

use super::classic::Classic;

/// One way to solve a classic.
pub struct Approach {
    /// Such as `two-pointers`.
    pub name: String,
    /// The first line of its comment.
    pub idea: &'static str,
    /// Its whole comment: the idea, why it is right, and its cost.
    pub comment: String,
    /// Such as `O(n log n)`.
    pub time: &'static str,
    /// Beyond that of the input.
    pub space: &'static str,
    /// The inputs that it is quick enough for, as a condition in Rust. Empty for all.
    pub condition: &'static str,
    /// The function with its comment, and the helpers below it.
    pub source: &'static str,
}

#[expect(
    clippy::missing_panics_doc,
    reason = "the tests read every file's comments"
)]
impl Classic {
    /// What is asked, in English.
    #[must_use]
    pub fn task(&self) -> String {
        self.section("# ")
    }

    /// In English, the least telling first.
    #[must_use]
    pub fn hints(&self) -> Vec<String> {
        let list = self.section("## Hints");
        let items = list.split("\n\n").filter_map(|item| item.split_once(". "));
        items.map(|(_number, hint)| hint.into()).collect()
    }

    /// Which approach to use and when, in English.
    #[must_use]
    pub fn advice(&self) -> String {
        self.section("## Which to use")
    }

    /// What the comment at the top has below the heading that starts so.
    fn section(&self, heading: &str) -> String {
        let comment = self
            .source
            .lines()
            .map_while(|line| line.strip_prefix("//!"));
        let below = comment
            .map(str::trim)
            .skip_while(|line| !line.starts_with(heading))
            .skip(1);
        let lines: Vec<_> = below.take_while(|line| !line.starts_with("## ")).collect();
        lines.join("\n").trim().into()
    }

    /// The one to write in an exam is last.
    #[must_use]
    pub fn approaches(&self) -> Vec<Approach> {
        let listed = self.definition.approaches;
        let functions = listed.iter().map(|&(function, _)| function);
        let starts: Vec<_> = functions
            .map(|function| self.start_of(function))
            .chain([self.source.len()])
            .collect();
        let approach = |(&(function, condition), bounds): (&(&str, _), &[usize])| {
            let source: &'static str = &self.source[bounds[0]..bounds[1]];
            let comment: Vec<_> = source
                .lines()
                .map_while(|line| line.strip_prefix("///"))
                .map(str::trim)
                .collect();
            let last_paragraph = comment.rsplit(|line| line.is_empty()).next();
            let (time, space) = last_paragraph
                .and_then(|lines| lines.first()?.split_once(" space")?.0.split_once(" time, "))
                .expect("a cost at the end of the comment");
            Approach {
                name: function.replace('_', "-"),
                idea: comment[0],
                comment: comment.join("\n"),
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

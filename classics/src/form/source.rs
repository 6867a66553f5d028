//! The prose in a classic's `mod.rs`.
//!
//! The file opens with a heading and the task, in one paragraph. An approach's comment
//! opens with its idea in one line, and ends with `O(…) time, O(…) space.`
//! All this is only shown to people. What the judge acts on is declared in `classic!`.

use super::classic::Classic;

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

#[expect(
    clippy::missing_panics_doc,
    reason = "the tests read every file's comments"
)]
impl Classic {
    /// What is asked, in one paragraph of English.
    #[must_use]
    pub fn task(&self) -> String {
        let comment = self
            .source
            .lines()
            .map_while(|line| line.strip_prefix("//!"));
        let below_heading: Vec<_> = comment.skip(2).map(str::trim).collect();
        below_heading.join(" ")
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

//! A task's cases, smallest first.
//!
//! The dart game has a million, so they are packed into one string of JSON, just
//! as a driver reads and writes it. Most answers are then checked by comparing
//! bytes.

use std::time::Duration;

use serde::Serialize;
use serde_json::value::RawValue;

use super::caveat::Caveat;
use crate::values::answer;

/// Where the cases come from: `checked_on` in the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Cases,
    Generated,
    Examples,
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Example,
    Ordinary,
    /// The input that exposes a known mistake.
    Exposing,
    Largest,
    /// Valid, but harder than what the site is known to test. A wrong answer or a
    /// crash counts, and a time-out does not.
    Harsh,
}

/// What more is known of a case that a built-in generator made, or of a trap.
#[derive(Clone, Default)]
pub struct Label {
    /// The generator that made it, such as `random`.
    pub shape: Option<String>,
    /// Its index among the lesson's traps, if it is one.
    pub trap: Option<usize>,
    /// Whether files that the site accepts go wrong on it.
    pub is_untested_by_site: bool,
    /// Whether a right solution may need integers above 2⁵³ for it.
    pub is_wide: bool,
    /// The processor time that the exam approach took on it.
    pub exam_time: Duration,
}

/// A case's index is its id, so a lower id is a smaller input.
#[derive(Clone)]
pub struct Suite {
    text: String,
    cases: Vec<Case>,
    /// One for each case, or none at all.
    labels: Vec<Label>,
    /// The k for which the exam approach takes about nᵏ, if there is one.
    pub exam_exponent: Option<u8>,
    pub basis: Basis,
    /// Whether the right answers are simply those of the exam approach.
    pub is_answered_by_an_approach: bool,
    /// Whether the ordinary cases are every valid input.
    pub exhaustive: bool,
    /// Whether the answers are floating-point, even where they look whole.
    pub approximate: bool,
    pub caveats: Vec<Caveat>,
}

#[derive(Clone, Copy)]
struct Case {
    /// In `text`: where the arguments start, the answer starts, and it ends.
    bounds: [u32; 3],
    size: u32,
    role: Role,
}

impl Suite {
    pub fn len(&self) -> usize {
        self.cases.len()
    }

    pub fn ids(&self, has_role: impl Fn(Role) -> bool) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&id| has_role(self.role(id)))
    }

    pub fn role(&self, id: usize) -> Role {
        self.cases[id].role
    }

    pub fn size(&self, id: usize) -> usize {
        self.cases[id].size as usize
    }

    pub fn label(&self, id: usize) -> Option<&Label> {
        self.labels.get(id)
    }

    pub fn is_untested_by_site(&self, id: usize) -> bool {
        self.label(id)
            .is_some_and(|label| label.is_untested_by_site)
    }

    /// Whether the inputs were drawn by chance, so that a small one may be missing.
    pub fn is_drawn(&self) -> bool {
        !self.exhaustive && (self.basis != Basis::Cases || !self.labels.is_empty())
    }

    /// The suite for a language whose integers are exact only up to 2⁵³. `None` if
    /// that is this one.
    pub fn without_wide_cases(&self) -> Option<Self> {
        self.labels.iter().find(|label| label.is_wide)?;
        let all = self.cases.iter().copied().zip(self.labels.iter().cloned());
        let (cases, labels) = all.filter(|(_, label)| !label.is_wide).unzip();
        Some(Self {
            cases,
            labels,
            ..self.clone()
        })
    }

    /// Whether [`Self::size`] is the case's true size, and not just its rank.
    pub fn has_size(&self, id: usize) -> bool {
        self.basis == Basis::Cases || self.role(id) != Role::Example
    }

    pub fn arguments(&self, id: usize) -> &str {
        let [start, end, _] = self.cases[id].bounds;
        &self.text[start as usize..end as usize]
    }

    /// `None` only for an input of the learner's that nothing can answer.
    pub fn expected(&self, id: usize) -> Option<&str> {
        let [_, start, end] = self.cases[id].bounds;
        (start < end).then(|| &self.text[start as usize..end as usize])
    }

    /// A copy of some cases, as ordinary ones.
    pub fn part(&self, ids: &[usize]) -> Self {
        let mut builder = SuiteBuilder::default();
        for &id in ids {
            let raw = |text| serde_json::from_str::<&RawValue>(text).expect("our own JSON");
            builder.push(
                Role::Ordinary,
                self.size(id),
                &raw(self.arguments(id)),
                self.expected(id).map(raw).as_ref(),
            );
        }
        Self {
            approximate: self.approximate,
            ..builder.finish(self.basis)
        }
    }

    /// An answer that nothing can check is not wrong.
    pub fn is_right(&self, id: usize, actual: &str) -> bool {
        self.expected(id)
            .is_none_or(|expected| answer::same(expected, actual, self.approximate))
    }
}

#[derive(Default)]
pub struct SuiteBuilder {
    text: Vec<u8>,
    cases: Vec<Case>,
    labels: Vec<Label>,
}

impl SuiteBuilder {
    /// With room for a million small cases. Memory that stays unused costs
    /// nothing, and growing would copy it all.
    pub fn roomy() -> Self {
        Self {
            text: Vec::with_capacity(32 << 20),
            cases: Vec::with_capacity(1 << 20),
            labels: Vec::new(),
        }
    }

    /// Whether to add more cases. The judge's minute could not get through more.
    pub fn has_room(&self) -> bool {
        self.cases.len() < 20_000_000 && self.text.len() < 512 << 20
    }

    pub fn push(
        &mut self,
        role: Role,
        size: usize,
        arguments: &impl Serialize,
        expected: Option<&impl Serialize>,
    ) {
        let end = |text: &[u8]| u32::try_from(text.len()).expect("under 4 GiB of cases");
        let start = end(&self.text);
        serde_json::to_writer(&mut self.text, arguments).expect("arguments that JSON can hold");
        let middle = end(&self.text);
        if let Some(expected) = expected {
            serde_json::to_writer(&mut self.text, expected).expect("an answer that JSON can hold");
        }
        self.cases.push(Case {
            bounds: [start, middle, end(&self.text)],
            size: size.try_into().unwrap_or(u32::MAX),
            role,
        });
    }

    /// Labels the case that was pushed last. Either every case gets a label, or none.
    pub fn label(&mut self, label: Label) {
        self.labels.push(label);
    }

    /// Sorts the cases by size. Without labels, those of one size keep their order.
    pub fn finish(mut self, basis: Basis) -> Suite {
        if self.labels.is_empty() {
            self.cases.sort_by_key(|case| case.size);
        } else {
            // A shorter text has smaller numbers, which are easier to work by hand.
            // And someone who is stuck needs first a failure that the site can see.
            let mut all: Vec<_> = self.cases.into_iter().zip(self.labels).collect();
            all.sort_by_key(|(case, label)| {
                let [start, end, _] = case.bounds;
                (label.is_untested_by_site, case.size, end - start)
            });
            (self.cases, self.labels) = all.into_iter().unzip();
        }
        Suite {
            text: String::from_utf8(self.text).expect("JSON is UTF-8"),
            cases: self.cases,
            labels: self.labels,
            exam_exponent: None,
            basis,
            is_answered_by_an_approach: false,
            exhaustive: false,
            approximate: false,
            caveats: Vec::new(),
        }
    }
}

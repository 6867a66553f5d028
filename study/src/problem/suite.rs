//! A task's cases, smallest first.
//!
//! The dart game has a million, so they are packed into one string of JSON, just
//! as a driver reads and writes it. Most answers are then checked by comparing
//! bytes.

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
}

/// A case's index is its id, so a lower id is a smaller input.
#[derive(Clone)]
pub struct Suite {
    text: String,
    cases: Vec<Case>,
    pub basis: Basis,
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
}

impl SuiteBuilder {
    /// With room for a million small cases. Memory that stays unused costs
    /// nothing, and growing would copy it all.
    pub fn roomy() -> Self {
        Self {
            text: Vec::with_capacity(32 << 20),
            cases: Vec::with_capacity(1 << 20),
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

    /// Cases of one size keep the order in which they were added.
    pub fn finish(mut self, basis: Basis) -> Suite {
        self.cases.sort_by_key(|case| case.size);
        Suite {
            text: String::from_utf8(self.text).expect("JSON is UTF-8"),
            cases: self.cases,
            basis,
            exhaustive: false,
            approximate: false,
            caveats: Vec::new(),
        }
    }
}

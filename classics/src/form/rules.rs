//! A statement's constraints.
//!
//! A classic's function `rules` calls one helper for each. The helper checks the
//! input and also puts the rule into words, so that the same lines give both an
//! error and the list that `study show` prints.

use std::{collections::HashSet, error::Error, fmt, hash::Hash, ops::RangeInclusive};

use problem_spec::say;

/// For [`Rules::letters`] and for drawing words.
pub const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";

/// One constraint.
#[derive(Clone, Debug)]
pub struct Rule {
    /// Such as `1 ≤ lost[i] ≤ n`.
    pub text: String,
    /// Whether people only take it for granted, and the statement does not say it.
    pub is_assumed: bool,
}

/// Why an input is refused.
#[derive(Clone, Debug)]
pub struct BrokenRule {
    /// The rule.
    pub rule: String,
    /// The value that breaks it, if a single one does.
    pub found: Option<String>,
}

impl Error for BrokenRule {}

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = &self.rule;
        f.write_str(&match &self.found {
            Some(found) => say!(
                "the input breaks this rule, with {found}: {rule}",
                "입력값이 제한사항 \"{rule}\"에 어긋납니다(어긋난 값: {found})"
            ),
            None => say!(
                "the input breaks this rule: {rule}",
                "입력값이 제한사항 \"{rule}\"에 어긋납니다"
            ),
        })
    }
}

/// A range whose upper end may go by a name.
pub struct Bounds<T> {
    range: RangeInclusive<T>,
    upper_name: Option<&'static str>,
}

/// Bounds whose upper end comes from the input, and is called `name`.
pub fn up_to<T>(name: &'static str, range: RangeInclusive<T>) -> Bounds<T> {
    Bounds {
        range,
        upper_name: Some(name),
    }
}

impl<T> From<RangeInclusive<T>> for Bounds<T> {
    fn from(range: RangeInclusive<T>) -> Self {
        Self {
            range,
            upper_name: None,
        }
    }
}

/// The rules that have been checked so far, and how the input fared.
pub struct Rules {
    pub(crate) all: Vec<Rule>,
    /// The first that it broke.
    pub(crate) broken: Option<BrokenRule>,
    pub(crate) are_assumptions_met: bool,
}

impl Rules {
    pub(crate) fn new() -> Self {
        Self {
            all: Vec::new(),
            broken: None,
            are_assumptions_met: true,
        }
    }

    pub(crate) fn value<T: Number>(&mut self, name: &str, value: T, bounds: impl Into<Bounds<T>>) {
        self.within(name, [value], &bounds.into());
    }

    /// `name` is that of one item, such as `lost[i]`.
    pub(crate) fn each<'a, T: Number + 'a>(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = &'a T>,
        bounds: impl Into<Bounds<T>>,
    ) {
        self.within(name, values.into_iter().copied(), &bounds.into());
    }

    /// For the item at `index` of every row.
    pub(crate) fn column<T: Number, const WIDTH: usize>(
        &mut self,
        name: &str,
        rows: &[[T; WIDTH]],
        index: usize,
        bounds: impl Into<Bounds<T>>,
    ) {
        let values = rows.iter().map(|row| &row[index]);
        self.each(&format!("{name}[i][{index}]"), values, bounds);
    }

    pub(crate) fn length(&mut self, name: &str, length: usize, bounds: impl Into<Bounds<usize>>) {
        self.lengths(name, [length], bounds);
    }

    pub(crate) fn lengths(
        &mut self,
        name: &str,
        lengths: impl IntoIterator<Item = usize>,
        bounds: impl Into<Bounds<usize>>,
    ) {
        self.within(&format!("{name}.length"), lengths, &bounds.into());
    }

    pub(crate) fn letters(
        &mut self,
        name: &str,
        words: impl IntoIterator<Item = impl AsRef<str>>,
        alphabet: &str,
    ) {
        let stray = |word: &str| word.chars().find(|&letter| !alphabet.contains(letter));
        let found = words.into_iter().find_map(|word| stray(word.as_ref()));
        let shown = alphabet
            .replace(LOWER, "a-z")
            .replace(UPPER, "A-Z")
            .replace(DIGITS, "0-9");
        let text = say!(
            "{name} has only the characters {shown}",
            "{name}에 쓰이는 문자: {shown}"
        );
        self.add(
            text,
            found.is_none(),
            found.map(|letter| format!("{letter:?}")),
        );
    }

    pub(crate) fn distinct<T: Eq + Hash + Copy + fmt::Debug>(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = T>,
    ) {
        let mut seen = HashSet::new();
        let found = values.into_iter().find(|&value| !seen.insert(value));
        let text = say!("{name} has no repeats", "{name}에는 중복이 없습니다");
        self.add(
            text,
            found.is_none(),
            found.map(|value| format!("{value:?}")),
        );
    }

    /// Any other rule. `holds` is asked only if the rules above are kept, so it
    /// can rely on them.
    pub(crate) fn promise(&mut self, text: &str, holds: impl FnOnce() -> bool) {
        let is_kept = self.broken.is_some() || holds();
        self.add(text.into(), is_kept, None);
    }

    /// What everyone takes for granted, though the statement does not say it.
    /// An input without it is not refused, but none is ever generated.
    pub(crate) fn assume(&mut self, text: &str, holds: impl FnOnce() -> bool) {
        self.are_assumptions_met &= self.broken.is_some() || holds();
        self.all.push(Rule {
            text: text.into(),
            is_assumed: true,
        });
    }

    fn within<T: Number>(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = T>,
        bounds: &Bounds<T>,
    ) {
        let found = values
            .into_iter()
            .find(|value| !bounds.range.contains(value));
        let low = with_commas(bounds.range.start());
        let high = bounds
            .upper_name
            .map_or_else(|| with_commas(bounds.range.end()), String::from);
        let text = format!("{low} ≤ {name} ≤ {high}");
        self.add(text, found.is_none(), found.as_ref().map(with_commas));
    }

    fn add(&mut self, text: String, is_kept: bool, found: Option<String>) {
        if !is_kept && self.broken.is_none() {
            self.broken = Some(BrokenRule {
                rule: text.clone(),
                found,
            });
        }
        self.all.push(Rule {
            text,
            is_assumed: false,
        });
    }
}

/// Whether `edges` join all of the nodes 1 to `n`.
pub fn is_connected(n: usize, edges: &[[usize; 2]]) -> bool {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let (mut reached, mut to_visit) = (HashSet::new(), vec![1]);
    while let Some(node) = to_visit.pop() {
        if reached.insert(node) {
            to_visit.extend(&neighbours[node]);
        }
    }
    reached.len() == n
}

pub trait Number: Copy + PartialOrd + fmt::Display {}

impl Number for usize {}
impl Number for u64 {}
impl Number for i64 {}

fn with_commas(number: &impl Number) -> String {
    let mut text = number.to_string();
    let digits = text.trim_start_matches('-').len();
    let end = text.len();
    for from_end in (3..digits).step_by(3) {
        text.insert(end - from_end, ',');
    }
    text
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use serde_json::{Value, json};

    #[test]
    fn a_refusal_names_the_first_broken_rule() {
        for (number, arguments, says) in [
            (42862, json!([5, [2, 7], [0]]), ", with 7: 1 ≤ lost[i] ≤ n"),
            (
                42862,
                json!([5, [2, 2], [1]]),
                ", with 2: lost has no repeats",
            ),
            (
                42862,
                json!([5, [-2], [1]]),
                ", with -2: lost has no negative number",
            ),
            (
                42884,
                json!([[[-30_001, 0]]]),
                ", with -30,001: -30,000 ≤ routes[i][j] ≤ 30,000",
            ),
            (
                42884,
                json!([[[1, 2, 3]]]),
                ": each row of routes has 2 items",
            ),
            (
                42860,
                json!(["Aa"]),
                ", with 'a': name has only the characters A-Z",
            ),
            (42584, json!([[1]]), ", with 1: 2 ≤ prices.length ≤ 100,000"),
        ] {
            let classic = crate::all()
                .find(|classic| classic.number() == number)
                .unwrap();
            let arguments: &[Value] = arguments.as_array().unwrap();
            let refusal = classic.read(arguments).err().unwrap().to_string();
            assert_eq!(refusal, format!("the input breaks this rule{says}"));
        }
    }
}

//! Drawing the parts of a random input.

use std::{collections::HashSet, ops::RangeInclusive};

use fastrand::Rng;

use super::rules::LOWER;

pub trait Draw {
    fn one_in(&mut self, times: usize) -> bool;
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T;
    /// Draws the highest value for one input of size `n`, at most the statement's
    /// `limit`. It is often low, since ties and repeats are what most mistakes need,
    /// and small numbers are easy to work by hand.
    fn ceiling(&mut self, n: usize, limit: usize) -> usize;
    fn list(&mut self, length: usize, range: RangeInclusive<usize>) -> Vec<usize>;
    /// As [`Self::list`], without repeats.
    fn distinct(&mut self, length: usize, range: RangeInclusive<usize>) -> Vec<usize>;
    /// As [`Self::distinct`], from the smallest up.
    fn ascending(&mut self, length: usize, range: RangeInclusive<usize>) -> Vec<usize>;
    /// The two as they are, or swapped.
    fn either_order<T>(&mut self, a: T, b: T) -> (T, T);
    /// `alphabet` is ASCII.
    fn word(&mut self, length: usize, alphabet: &str) -> String;
    /// The same word, with each letter in either case.
    fn any_case(&mut self, word: &str) -> String;
    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T>;
    /// The places at which each pair opens and closes, in a balanced string of brackets.
    fn nesting(&mut self, pairs: usize) -> Vec<[usize; 2]>;
    /// The edges of a tree on `nodes`, which may be bushy or nearly a chain.
    fn tree(&mut self, nodes: RangeInclusive<usize>) -> Vec<[usize; 2]>;
}

impl Draw for Rng {
    fn one_in(&mut self, times: usize) -> bool {
        self.usize(..times) == 0
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.usize(..choices.len())]
    }

    fn ceiling(&mut self, n: usize, limit: usize) -> usize {
        // The lowest ceiling rises with n. Only a few large inputs are drawn, and one
        // with just two or three distinct values would test little.
        let lowest = 2 + n / 20;
        self.one_of(&[lowest, n + 1, n + 1, 3 * n + 5, 10 * n + 20, limit])
            .min(limit)
    }

    fn list(&mut self, length: usize, range: RangeInclusive<usize>) -> Vec<usize> {
        (0..length).map(|_| self.usize(range.clone())).collect()
    }

    fn distinct(&mut self, length: usize, range: RangeInclusive<usize>) -> Vec<usize> {
        if range.end() - range.start() < 4 * length {
            return self.shuffled(range)[..length].to_vec();
        }
        let mut seen = HashSet::new();
        let draws = std::iter::repeat_with(|| self.usize(range.clone()));
        draws
            .filter(|&value| seen.insert(value))
            .take(length)
            .collect()
    }

    fn ascending(&mut self, length: usize, range: RangeInclusive<usize>) -> Vec<usize> {
        let mut values = self.distinct(length, range);
        values.sort_unstable();
        values
    }

    fn either_order<T>(&mut self, a: T, b: T) -> (T, T) {
        if self.bool() { (a, b) } else { (b, a) }
    }

    fn word(&mut self, length: usize, alphabet: &str) -> String {
        (0..length)
            .map(|_| char::from(self.one_of(alphabet.as_bytes())))
            .collect()
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }

    fn any_case(&mut self, word: &str) -> String {
        let either = |letter: char| self.one_of(&[letter, letter.to_ascii_uppercase()]);
        word.to_ascii_lowercase().chars().map(either).collect()
    }

    fn nesting(&mut self, pairs: usize) -> Vec<[usize; 2]> {
        let (mut open, mut closed) = (Vec::new(), Vec::new());
        for place in 0..2 * pairs {
            let must_close = open.len() + closed.len() == pairs;
            match open.pop_if(|_| must_close || self.bool()) {
                Some(opening) => closed.push([opening, place]),
                None => open.push(place),
            }
        }
        closed
    }

    fn tree(&mut self, nodes: RangeInclusive<usize>) -> Vec<[usize; 2]> {
        let nodes = self.shuffled(nodes);
        // Each node hangs from one of the `reach` nodes before it.
        let reach = self.one_of(&[2, nodes.len(), nodes.len()]);
        let mut edges = Vec::new();
        for child in 1..nodes.len() {
            let parent = self.usize(child.saturating_sub(reach)..child);
            edges.push([nodes[parent], nodes[child]]);
        }
        self.shuffled(edges)
    }
}

/// A different short name for each number: `a` to `z`, then `aa`, `ab` and so on.
pub fn name_of(number: usize) -> String {
    let start = if number < 26 {
        String::new()
    } else {
        name_of(number / 26 - 1)
    };
    start + &LOWER[number % 26..=number % 26]
}

//! The kinds of string that the cases and workloads are made of.

use std::iter::repeat_with;

use fastrand::Rng;
use problem_spec::Case;

use crate::{Letters, Spec};

pub fn case(text: &str, expected: &[i32]) -> Case<Spec> {
    Case {
        input: Letters(text.to_owned()),
        expected: expected.to_vec(),
    }
}

/// Every way for letters to repeat, up to renaming them: a pattern grows by a
/// letter that it already has, or by the first one that it lacks.
pub fn patterns(max_length: usize) -> Vec<String> {
    let mut patterns = vec![String::from("a")];
    let mut next = 0;
    while patterns[next].len() < max_length {
        let pattern = patterns[next].clone();
        for letter in 'a'..='z' {
            patterns.push(format!("{pattern}{letter}"));
            if !pattern.contains(letter) {
                break;
            }
        }
        next += 1;
    }
    patterns
}

pub fn run_of(letter: char, length: usize) -> String {
    letter.to_string().repeat(length)
}

pub fn two_halves(front: char, back: char, length: usize) -> String {
    run_of(front, length / 2) + &run_of(back, length / 2)
}

/// Two `a`s this far apart, with the other letters between them.
pub fn far_apart(distance: usize) -> String {
    let between: String = ('b'..='z').cycle().take(distance - 1).collect();
    format!("a{between}a")
}

pub fn random(length: usize, rng: &mut Rng) -> String {
    repeat_with(|| rng.lowercase()).take(length).collect()
}

/// The statement, word for word: the least distance at which the letter recurs.
pub fn by_definition(text: String) -> Case<Spec> {
    let letters = text.as_bytes();
    let nearest = |position: usize| {
        (1..=position)
            .find(|distance| letters[position - distance] == letters[position])
            .map_or(-1, |distance| distance.try_into().expect("below 10,000"))
    };
    let expected = (0..letters.len()).map(nearest).collect();
    Case {
        input: Letters(text),
        expected,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pretty_assertions::assert_eq;
    use problem_spec::Problem;

    use crate::Spec;

    #[test]
    fn every_pattern_up_to_nine_letters_is_there() {
        // A pattern is a partition of the positions; the Bell numbers count those.
        let mut patterns = [0; 9];
        let answers: HashSet<_> = Spec::cases().map(|case| case.expected).collect();
        for answer in answers.iter().filter(|answer| answer.len() <= 9) {
            patterns[answer.len() - 1] += 1;
        }
        assert_eq!(patterns, [1, 2, 5, 15, 52, 203, 877, 4140, 21_147]);
    }

    #[test]
    fn no_case_is_repeated_and_each_letter_stands_alone() {
        let texts: HashSet<_> = Spec::cases().map(|case| case.input.0).collect();
        assert_eq!((texts.len(), Spec::cases().count()), (26_589, 26_589));
        assert!(('a'..='z').all(|letter| texts.contains(&letter.to_string())));
    }

    #[test]
    fn distances_fall_on_both_sides_of_each_limit() {
        let cases = Spec::cases().chain(Spec::largest());
        let distances: HashSet<_> = cases.flat_map(|case| case.expected).collect();
        for distance in [126, 127, 128, 254, 255, 256, 257, 999, 1000, 1001, 9999] {
            assert!(distances.contains(&distance), "{distance}");
        }
    }

    #[test]
    fn the_largest_are_at_the_limit() {
        let sizes: Vec<_> = Spec::largest()
            .iter()
            .map(|case| Spec::size(&case.input))
            .collect();
        assert_eq!(sizes, [10_000; 4]);
    }

    #[test]
    fn each_workload_has_its_shape_and_size() {
        let workloads = Spec::workloads();
        assert_eq!(workloads.len(), 9);
        for workload in workloads {
            let text = workload.cases[0].input.text();
            let half = workload.size / 2;
            assert_eq!(text.len(), workload.size);
            match workload.name {
                "random" => assert_eq!(workload.cases.len() * workload.size, 500_000),
                "one-letter" => assert_eq!(text, "aa".repeat(half)),
                _ => assert_eq!(text, "a".repeat(half) + &"b".repeat(half)),
            }
        }
    }
}

//! The examples, the test cases and the benchmark workloads.

use std::iter::repeat_with;

use fastrand::Rng;
use problem_spec::{Case, Workload};

use crate::{Letters, Spec, input::MAX_LENGTH};

pub fn case(text: &str, expected: &[i32]) -> Case<Spec> {
    Case {
        input: Letters(text.to_owned()),
        expected: expected.to_vec(),
    }
}

pub fn examples() -> Vec<Case<Spec>> {
    vec![
        case("banana", &[-1, -1, -1, 2, 2, 2]),
        case("foobar", &[-1, -1, 1, -1, -1, -1]),
    ]
}

pub fn all() -> impl Iterator<Item = Case<Spec>> {
    let mut rng = Rng::with_seed(142_086);
    let mut texts = patterns(9);
    // Each letter alone and repeated. The patterns have done `a`.
    for letter in 'b'..='z' {
        texts.extend([1, 2, 3].map(|length| run_of(letter, length)));
    }
    // Around what a signed byte, a byte, and a guess at "far enough" can hold.
    for limit in [127, 255, 1000] {
        texts.extend((limit - 1..=limit + 2).map(far_apart));
    }
    for length in [10, 20, 50, 100, 300, 2000] {
        texts.extend(repeat_with(|| random(length, &mut rng)).take(10));
    }
    texts.sort_by_key(String::len);
    texts.into_iter().map(by_definition)
}

pub fn largest() -> Vec<Case<Spec>> {
    let texts = [
        random(MAX_LENGTH, &mut Rng::with_seed(142_086)),
        run_of('z', MAX_LENGTH),
        two_halves('a', 'b', MAX_LENGTH),
        far_apart(MAX_LENGTH - 1),
    ];
    texts.map(by_definition).into()
}

pub fn workloads() -> Vec<Workload<Spec>> {
    let mut rng = Rng::with_seed(142_086);
    let mut workloads = Vec::new();
    let mut add = |name, texts: &mut dyn FnMut(usize) -> Vec<String>| {
        for size in [100, 1000, MAX_LENGTH] {
            let cases = texts(size).into_iter().map(by_definition).collect();
            workloads.push(Workload { name, size, cases });
        }
    };
    // Half a million letters at each size. The other shapes have nothing for
    // a branch predictor to learn, and get one input per letter.
    add("random", &mut |size| {
        repeat_with(|| random(size, &mut rng))
            .take(500_000 / size)
            .collect()
    });
    add("one-letter", &mut |size| {
        ('a'..='z').map(|letter| run_of(letter, size)).collect()
    });
    add("two-halves", &mut |size| {
        let pairs = ('a'..='z').zip('b'..='z');
        pairs
            .map(|(front, back)| two_halves(front, back, size))
            .collect()
    });
    workloads
}

/// Every way for letters to repeat, up to renaming them: a pattern grows by a
/// letter that it already has, or by the first one that it lacks.
fn patterns(max_length: usize) -> Vec<String> {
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

fn run_of(letter: char, length: usize) -> String {
    letter.to_string().repeat(length)
}

fn two_halves(front: char, back: char, length: usize) -> String {
    run_of(front, length / 2) + &run_of(back, length / 2)
}

/// Two `a`s this far apart, with the other letters between them.
fn far_apart(distance: usize) -> String {
    let between: String = ('b'..='z').cycle().take(distance - 1).collect();
    format!("a{between}a")
}

fn random(length: usize, rng: &mut Rng) -> String {
    repeat_with(|| rng.lowercase()).take(length).collect()
}

/// The statement, word for word: the least distance at which the letter recurs.
fn by_definition(text: String) -> Case<Spec> {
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

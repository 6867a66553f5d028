//! Wrong solutions that people write, each reduced to its one fault.

use std::collections::HashMap;

use problem_spec::Mistake;

use crate::{Letters, Spec, cases::case};

pub const ALL: &[Mistake<Spec>] = &[
    Mistake {
        name: "first-occurrence",
        hint: "Measure to the nearest same letter: update its position every time.",
        exposed_by: || case("aaa", &[-1, 1, 1]),
        solve: first_occurrence,
    },
    Mistake {
        name: "index-zero-means-unseen",
        hint: "Position 0 is a real position: mark \"not seen\" with something else.",
        exposed_by: || case("aa", &[-1, 1]),
        solve: index_zero_means_unseen,
    },
];

fn first_occurrence(letters: &Letters) -> Vec<i32> {
    let mut first_seen = HashMap::new();
    let distance = |(position, letter)| match *first_seen.entry(letter).or_insert(position) {
        first if first == position => -1,
        first => position - first,
    };
    (0..).zip(letters.text().bytes()).map(distance).collect()
}

fn index_zero_means_unseen(letters: &Letters) -> Vec<i32> {
    let mut last_seen = HashMap::new();
    let distance = |(position, letter)| match last_seen.insert(letter, position) {
        None | Some(0) => -1,
        Some(previous) => position - previous,
    };
    (0..).zip(letters.text().bytes()).map(distance).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_measures_rightly_away_from_its_fault() {
        let plain = crate::cases::case("abcb", &[-1, -1, -1, 2]);
        for mistake in super::ALL {
            assert_eq!((mistake.solve)(&plain.input), plain.expected);
        }
    }
}

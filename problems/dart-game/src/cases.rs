//! The 99 throws, and the games that they make.

use std::sync::LazyLock;

use problem_spec::Case;

use crate::{
    Game, Spec,
    throw::{Throw, score},
};

pub fn case(text: &str, expected: i32) -> Case<Spec> {
    let input = Game(text.to_owned());
    Case { input, expected }
}

/// The 99 throws, each with its text.
pub static THROWS: LazyLock<Vec<(Throw, String)>> = LazyLock::new(|| {
    let mut throws = Vec::new();
    for points in 0..=10 {
        for bonus in ['S', 'D', 'T'] {
            for option in [None, Some('*'), Some('#')] {
                let throw = Throw {
                    points,
                    bonus,
                    option,
                };
                throws.push((throw, throw.to_string()));
            }
        }
    }
    throws
});

/// The score comes from the throws, so no parser has a say in what is right.
pub fn play(game: [&(Throw, String); 3]) -> Case<Spec> {
    Case {
        input: Game(game.map(|(_, text)| text.as_str()).concat()),
        expected: score(&game.map(|&(throw, _)| throw)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use pretty_assertions::assert_eq;
    use problem_spec::Problem;

    use crate::Spec;

    #[test]
    fn every_game_is_there_once_with_its_score() {
        let scores: HashMap<_, _> = Spec::cases()
            .map(|case| (case.input.0, case.expected))
            .collect();
        assert_eq!((scores.len(), Spec::cases().count()), (970_299, 970_299));
        assert_eq!(scores.values().min(), Some(&-3000));
        assert_eq!(scores.values().max(), Some(&10_000));
        for (game, score) in [
            ("10D10S10T#", -890),
            ("0S1S1S", 2),
            ("10S*0S*0S", 40),
            ("10S*1S0S", 21),
        ] {
            assert_eq!(scores[game], score, "{game}");
        }
    }

    #[test]
    fn the_largest_games_have_twelve_characters() {
        let sizes: Vec<_> = Spec::largest()
            .iter()
            .map(|case| Spec::size(&case.input))
            .collect();
        assert_eq!(sizes, [12, 12]);
    }

    #[test]
    fn the_workload_has_65536_distinct_games_in_no_order() {
        let cases = Spec::workloads().remove(0).cases;
        assert!(!cases.is_sorted_by_key(|case| case.input.0.len()));
        let games: HashSet<_> = cases.iter().map(|case| &case.input.0).collect();
        assert_eq!(games.len(), 65_536);
    }
}

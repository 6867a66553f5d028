//! The examples, all 970,299 games, and the benchmark workload.

use std::sync::LazyLock;

use problem_spec::{Case, Workload};

use crate::{
    Game, Spec,
    throw::{Throw, score},
};

pub fn case(text: &str, expected: i32) -> Case<Spec> {
    let input = Game(text.to_owned());
    Case { input, expected }
}

pub fn examples() -> Vec<Case<Spec>> {
    vec![
        case("1S2D*3T", 37),
        case("1D2S#10S", 9),
        case("1D2S0T", 3),
        case("1S*2T*3S", 23),
        case("1D#2S*3S", 5),
        case("1T2D3D#", -4),
        case("1D2S3T*", 59),
    ]
}

/// Every game, shortest first. A throw has 2 to 4 characters, from `0S` to
/// `10S*`, so a game has 6 to 12.
pub fn all() -> impl Iterator<Item = Case<Spec>> {
    let pairs = || {
        THROWS
            .iter()
            .flat_map(|a| THROWS.iter().map(move |b| (a, b)))
    };
    (6..=12).flat_map(move |length| {
        pairs().flat_map(move |(a, b)| {
            let fits = move |c: &&(Throw, String)| a.1.len() + b.1.len() + c.1.len() == length;
            THROWS.iter().filter(fits).map(move |c| play([a, b, c]))
        })
    })
}

pub fn largest() -> Vec<Case<Spec>> {
    vec![case("10T*10T*10T*", 10_000), case("10T#10T#10T#", -3000)]
}

/// 65,536 distinct games, which is more than a branch predictor can learn.
pub fn workloads() -> Vec<Workload<Spec>> {
    let mut rng = fastrand::Rng::with_seed(17682);
    let mut games = rng.choose_multiple(all(), 65_536);
    rng.shuffle(&mut games);
    // Copying lays the texts out in the order in which they are timed, so that
    // the figures measure the approaches rather than cache misses.
    let copy = |game: &Case<Spec>| case(game.input.text(), game.expected);
    let cases = games.iter().map(copy).collect();
    vec![Workload {
        name: "random",
        size: 3,
        cases,
    }]
}

/// The 99 throws, each with its text.
static THROWS: LazyLock<Vec<(Throw, String)>> = LazyLock::new(|| {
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
fn play(game: [&(Throw, String); 3]) -> Case<Spec> {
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

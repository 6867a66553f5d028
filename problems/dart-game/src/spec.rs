//! What the problem offers to its tests, its benchmarks and `study`.

use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

use crate::{
    Game, GameError, approaches,
    cases::{THROWS, case, play},
    examples::EXAMPLES,
    explain, mistakes,
    throw::Throw,
};

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = (String,);
    type Input = Game;
    type Answer = i32;
    type Error = GameError;

    const NAME: &str = "dart-game";
    const NUMBER: Option<u32> = Some(17682);
    const LEVEL: Option<u8> = Some(1);
    const TITLE: &str = "[1차] 다트 게임";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[("dartResult", Kind::Text)];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const EXHAUSTIVE: bool = true;
    const EXAMS: &[(&str, &str)] = problem_spec::exams!["java", "py", "js", "cpp", "kt", "swift"];
    const KOREAN_LESSON: &str = include_str!("../lesson.ko.md");

    fn validate((text,): Self::Arguments) -> Result<Game, GameError> {
        Game::new(&text)
    }

    fn arguments(game: &Game) -> Self::Arguments {
        (game.text().to_owned(),)
    }

    fn size(game: &Game) -> usize {
        game.text().len()
    }

    fn describe_size(size: usize) -> String {
        problem_spec::say!("{size} characters", "{size}글자")
    }

    fn examples() -> Vec<Case<Self>> {
        EXAMPLES.map(|(game, score)| case(game, score)).into()
    }

    /// Every game, shortest first. A throw has 2 to 4 characters, from `0S` to
    /// `10S*`, so a game has 6 to 12.
    fn cases() -> impl Iterator<Item = Case<Self>> {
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

    fn largest() -> Vec<Case<Self>> {
        vec![case("10T*10T*10T*", 10_000), case("10T#10T#10T#", -3000)]
    }

    /// 65,536 distinct games, which is more than a branch predictor can learn.
    fn workloads() -> Vec<Workload<Self>> {
        let mut rng = fastrand::Rng::with_seed(17682);
        let mut games = rng.choose_multiple(Self::cases(), 65_536);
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

    fn explain(game: &Game) -> String {
        explain::steps(game)
    }
}

#[test]
fn the_lesson_agrees_with_the_code() {
    test_helpers::assert_lesson::<Spec>();
}

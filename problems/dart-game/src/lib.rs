// A link's first definition wins: these point the lesson's links at rustdoc's
// copies of the files.
//! [`object-model`]: ../src/dart_game/approaches/object_model.rs.html
//! [`stack-scan`]: ../src/dart_game/approaches/stack_scan.rs.html
//! [`regex-tokens`]: ../src/dart_game/approaches/regex_tokens.rs.html
//! [`regex-named-groups`]: ../src/dart_game/approaches/regex_named_groups.rs.html
//! [`state-machine`]: ../src/dart_game/approaches/state_machine.rs.html
//! [`token-table`]: ../src/dart_game/approaches/token_table.rs.html
//! [plot]: ../../../problems/dart-game/plot.svg
//!
#![doc = include_str!("../README.md")]

mod approaches;
mod cases;
mod explain;
mod input;
mod mistakes;
mod throw;

use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

pub use input::{Game, GameError};

/// The score of a game of three throws.
///
/// ```
/// assert_eq!(dart_game::solution("1S2D*3T"), Ok(37));
/// assert!(dart_game::solution("11S2D3T").is_err());
/// ```
///
/// # Errors
///
/// If the text is not exactly three valid throws.
pub fn solution(dart_result: &str) -> Result<i32, GameError> {
    Game::new(dart_result).map(|game| approaches::token_table::solve(&game))
}

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = (String,);
    type Input = Game;
    type Answer = i32;
    type Error = GameError;

    const NAME: &str = "dart-game";
    const NUMBER: Option<u32> = Some(17682);
    const TITLE: &str = "[1차] 다트 게임";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[("dartResult", Kind::Text)];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const EXHAUSTIVE: bool = true;

    fn validate((text,): Self::Arguments) -> Result<Game, GameError> {
        Game::new(&text)
    }

    fn arguments(game: &Game) -> Self::Arguments {
        (game.text().to_owned(),)
    }

    fn size(game: &Game) -> usize {
        game.text().len()
    }

    fn examples() -> Vec<Case<Self>> {
        cases::examples()
    }

    fn cases() -> impl Iterator<Item = Case<Self>> {
        cases::all()
    }

    fn largest() -> Vec<Case<Self>> {
        cases::largest()
    }

    fn workloads() -> Vec<Workload<Self>> {
        cases::workloads()
    }

    fn explain(game: &Game) -> String {
        explain::steps(game)
    }
}

//! # Dart game · 다트 게임
//!
//! Add up three throws such as `1S2D*3T`. Each is a score from 0 to 10, raised
//! to the power 1, 2 or 3 by its bonus `S`, `D` or `T`. An option `#` negates
//! the throw, and `*` doubles it and the one before it.
//!
//! The lesson is this crate's `README.md`, and the solutions are in
//! `src/approaches`.

mod approaches;
mod cases;
mod examples;
mod explain;
mod input;
mod mistakes;
mod spec;
mod throw;

use problem_spec::Problem;

pub use input::{Game, GameError};
pub use spec::Spec;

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
    Game::new(dart_result).map(|game| Spec::fastest(&game))
}

//! # Secret map · 비밀지도
//!
//! Lay one n×n map over another. Each row arrives as an integer whose bits are
//! its walls, and the overlay has a wall wherever either map has one.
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

use problem_spec::Problem;

pub use input::{Maps, MapsError};
pub use spec::Spec;

/// The rows of two overlaid n×n maps: `#` for a wall, a space otherwise.
///
/// ```
/// assert_eq!(secret_map::solution(2, &[1, 2], &[0, 0])?, [" #", "# "]);
/// assert!(secret_map::solution(2, &[1, 4], &[0, 0]).is_err());
/// # Ok::<(), secret_map::MapsError>(())
/// ```
///
/// # Errors
///
/// Unless n is from 1 to 16 and each map has n rows of at most n bits.
pub fn solution(n: usize, arr1: &[u32], arr2: &[u32]) -> Result<Vec<String>, MapsError> {
    Maps::new(n, arr1, arr2).map(|maps| Spec::fastest(&maps))
}

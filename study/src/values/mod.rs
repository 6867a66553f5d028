//! Arguments and answers. Every language's values travel as JSON, and this part
//! says what type one has and when two count as the same.

pub mod answer;
mod types;

pub use types::{Parameter, Type, WrongType, declared, names};

/// A count as a float. Counts here are far below 2⁵³, so nothing is lost.
#[expect(clippy::cast_precision_loss)]
pub fn real(count: usize) -> f64 {
    count as f64
}

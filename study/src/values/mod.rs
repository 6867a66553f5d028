//! Arguments and answers. Every language's values travel as JSON, and this part
//! says what type one has and when two count as the same.

pub mod answer;
mod types;

pub use types::{Parameter, Type, WrongType, names};

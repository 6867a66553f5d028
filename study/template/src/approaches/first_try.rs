//! # First try
//!
//! Say here why the idea works, and what it costs in time and space.

use crate::Arguments;

#[allow(unused_variables, reason = "remove this line with the `todo!`")]
pub fn solve({{names}}: &Arguments) -> {{answer}} {
    todo!()
}

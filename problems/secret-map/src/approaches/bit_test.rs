//! # Bit test
//!
//! OR the rows, then ask of each bit, from bit n − 1 on the left down to bit 0,
//! whether it is set. The loop makes exactly n cells, so there is no padding to
//! get wrong.
//!
//! O(n²) time, O(1) space beside the answer.

use crate::Maps;

pub fn solve(maps: &Maps) -> Vec<String> {
    maps.rows()
        .map(|(first, second)| {
            let walls = first | second;
            (0..maps.n())
                .rev()
                .map(|bit| if walls & (1 << bit) == 0 { ' ' } else { '#' })
                .collect()
        })
        .collect()
}

//! # Byte table (advanced)
//!
//! A byte is eight cells, and there are only 256 bytes, so the compiler can
//! draw them all in advance. A row is then two look-ups and one allocation.
//!
//! Shifting the row to the left edge of its 16 bits puts the unused cells on
//! the right, where `truncate` drops them without moving anything. The table
//! holds `&str` rather than bytes, so no row needs a UTF-8 check.
//!
//! O(n²) time, at eight cells a step, and O(1) space beside the answer.

use crate::Maps;

pub fn solve(maps: &Maps) -> Vec<String> {
    let n = maps.n();
    maps.rows()
        .map(|(first, second)| {
            let walls = (first | second) << (16 - n);
            let mut row = String::with_capacity(16);
            for byte in walls.to_be_bytes() {
                // A length known to be 8 turns the copy into a single move.
                row.push_str(&CELLS[usize::from(byte)][..8]);
            }
            row.truncate(n);
            row
        })
        .collect()
}

/// The cells of each byte, highest bit first. (`for` is not allowed at compile
/// time.)
static DRAWN: [[u8; 8]; 256] = {
    let mut drawn = [[b' '; 8]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        let (byte, column) = (cell / 8, cell % 8);
        if byte & (0b1000_0000 >> column) != 0 {
            drawn[byte][column] = b'#';
        }
        cell += 1;
    }
    drawn
};

/// The same as text, checked to be UTF-8 once, by the compiler.
static CELLS: [&str; 256] = {
    let mut cells = [""; 256];
    let mut byte = 0;
    while byte < 256 {
        let Ok(text) = str::from_utf8(&DRAWN[byte]) else {
            panic!("the cells are not UTF-8")
        };
        cells[byte] = text;
        byte += 1;
    }
    cells
};

//! # Shortest compression
//!
//! Choose a width, and cut `s` from its start into pieces of that width, of which the last
//! may be shorter. Write each run of equal pieces as their number followed by the piece,
//! leaving out a number that is 1: with the width 2, `ababcdx` becomes `2abcdx`. Return the
//! length of the shortest result over all widths.
//!
//! ## Hints
//!
//! 1. With at most 1,000 letters, you can read the string hundreds of times. What is left
//!    to choose once you know how long the first piece is?
//!
//! 2. Nothing, so try every width up to half the length. For each, compare neighbouring
//!    pieces, and add for every run the length of its piece, and the digits of its count
//!    if that is above 1.
//!
//! ## Which to use
//!
//! Write `add-up-the-runs`, which builds no strings. `write-it-out` is quick enough too,
//! and lets you print the compressed strings when an answer is wrong.

pub mod cases;

/// Write out the compressed string for every width, and measure the shortest.
///
/// O(n²) time, O(n) space, where n is the length of `s`.
fn write_it_out(s: &str) -> usize {
    let compressed = |width: usize| {
        let pieces: Vec<&[u8]> = s.as_bytes().chunks(width).collect();
        let mut text = Vec::new();
        for run in pieces.chunk_by(|a, b| a == b) {
            if run.len() > 1 {
                text.extend(run.len().to_string().bytes());
            }
            text.extend_from_slice(run[0]);
        }
        text
    };
    let lengths = (1..=s.len()).map(|width| compressed(width).len());
    lengths.min().expect("a letter")
}

/// For each width, add up what each run would take: its piece and the digits of its count.
///
/// A piece that is longer than half of `s` cannot repeat, so all such widths leave `s` as
/// it is. Starting from that length also covers a single letter, with no width to try.
///
/// O(n²) time, O(1) space, where n is the length of `s`.
fn add_up_the_runs(s: &str) -> usize {
    let mut shortest = s.len();
    for width in 1..=s.len() / 2 {
        let (mut start, mut length) = (0, 0);
        while start < s.len() {
            let piece = &s[start..s.len().min(start + width)];
            let mut count: usize = 0;
            while s[start..].starts_with(piece) {
                start += piece.len();
                count += 1;
            }
            length += piece.len();
            if count > 1 {
                length += count.ilog10() as usize + 1;
            }
        }
        shortest = shortest.min(length);
    }
    shortest
}

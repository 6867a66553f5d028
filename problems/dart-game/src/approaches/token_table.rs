//! # Token table (advanced)
//!
//! On games it has not seen, the processor guesses wrong at many of a parser's
//! branches, and that is most of a parser's time. So don't branch: there are
//! only 99 throws, and a table can know them all.
//!
//! A throw is at most four bytes (`10T*`), so read four bytes as one number, a
//! *window*. A shorter throw leaves room for the start of the next one, which
//! makes 1,659 possible windows. A multiplication and a shift hash each to a
//! slot that holds the throw's value and where the next throw starts.
//!
//! O(1) time and space: it reads exactly three throws, and allocates nothing.
//! The table takes 32 KiB.

use crate::Game;

#[derive(Clone, Copy)]
struct Throw {
    /// With its bonus and its own option applied.
    value: i16,
    /// In bytes.
    length: u8,
    /// What it multiplies the previous throw by: 2 for a star, otherwise 1.
    boost: u8,
}

pub fn solve(game: &Game) -> i32 {
    let text = game.text().as_bytes();
    let window = |at: usize| u32::from_le_bytes(text[at..at + 4].try_into().expect("four bytes"));

    let first = TABLE[slot(window(0))];
    let second = TABLE[slot(window(first.length.into()))];
    // No text follows the third throw, so read the last four bytes and shift
    // out those that come before it.
    let last = text.len() - 4;
    let before = usize::from(first.length + second.length) - last;
    let third = TABLE[slot(window(last) >> (8 * before))];

    i32::from(first.value) * i32::from(second.boost)
        + i32::from(second.value) * i32::from(third.boost)
        + i32::from(third.value)
}

const SLOT_BITS: u32 = 13;
/// Found by trying numbers until no two different throws shared a slot.
const MULTIPLIER: u32 = 0x6794_0001;

/// Multiplying mixes all four bytes into the top bits; the shift keeps those.
const fn slot(window: u32) -> usize {
    (window.wrapping_mul(MULTIPLIER) >> (32 - SLOT_BITS)) as usize
}

/// Filled by the compiler, so a collision fails the build. (`for` is not
/// allowed at compile time.)
static TABLE: [Throw; 1 << SLOT_BITS] = {
    let mut table = [Throw {
        value: 0,
        length: 0,
        boost: 0,
    }; 1 << SLOT_BITS];
    let mut owner = [0; 1 << SLOT_BITS];
    let mut number = 0;
    while number < 99 {
        let (text, throw) = numbered(number);
        // It is followed by one of the 99 throws, or (number 99) by nothing.
        let mut follower = 0;
        while follower <= 99 {
            let after = if follower < 99 {
                numbered(follower).0
            } else {
                0
            };
            let slot = slot(text + after.unbounded_shl(8 * throw.length as u32));
            assert!(
                owner[slot] == 0 || owner[slot] == text,
                "two throws share a slot"
            );
            (owner[slot], table[slot]) = (text, throw);
            follower += 1;
        }
        number += 1;
    }
    table
};

/// Throw 0 to 98 (11 scores × 3 bonuses × 3 options), and its text as a window.
const fn numbered(number: u8) -> (u32, Throw) {
    let (points, bonus, option) = (number / 9, number / 3 % 3, number % 3);
    let letter = b"SDT"[bonus as usize];
    let (mark, multiplier) = [(0, 1), (b'*', 2), (b'#', -1)][option as usize];
    let (text, digits) = match points {
        10 => ([b'1', b'0', letter, mark], 2),
        _ => ([b'0' + points, letter, mark, 0], 1),
    };
    let throw = Throw {
        value: (points as i16).pow(bonus as u32 + 1) * multiplier,
        length: digits + if mark == 0 { 1 } else { 2 },
        boost: if mark == b'*' { 2 } else { 1 },
    };
    (u32::from_le_bytes(text), throw)
}

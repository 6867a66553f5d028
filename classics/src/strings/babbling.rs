//! # 133499 · 옹알이 (2) · level 1
//!
//! A baby can say `aya`, `ye`, `woo` and `ma`, and any chain of them in which no sound
//! directly follows itself. Return how many words of `babbling` the baby can say.
//!
//! 아기는 `aya`, `ye`, `woo`, `ma`와 이것들을 이어 붙인 말을 할 수 있지만, 같은 발음을 연달아 하지는
//! 못합니다. `babbling`에서 아기가 말할 수 있는 단어의 개수를 구합니다.

use crate::prelude::*;

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

/// Replace each sound by a digit, and see whether only unequal neighbours are left.
///
/// Replacing by nothing would be wrong, since the letters around a sound could then
/// join into another.
///
/// O(n) time, O(1) space.
fn replace_by_digits(babbling: &[String]) -> usize {
    let can_say = |word: &&String| {
        let mut marked = (*word).clone();
        for (sound, digit) in SOUNDS.into_iter().zip(["1", "2", "3", "4"]) {
            marked = marked.replace(sound, digit);
        }
        let marks = marked.as_bytes();
        marks.iter().all(u8::is_ascii_digit) && marks.windows(2).all(|two| two[0] != two[1])
    };
    babbling.iter().filter(can_say).count()
}

/// Take sounds off the front of each word, remembering the last one.
///
/// The four sounds start with different letters, so at most one fits, and no choice
/// ever has to be taken back.
///
/// O(n) time, O(1) space.
fn strip_from_the_front(babbling: &[String]) -> usize {
    let can_say = |word: &&String| {
        let (mut rest, mut last) = (word.as_str(), "");
        while let Some(sound) = SOUNDS
            .into_iter()
            .find(|&sound| sound != last && rest.starts_with(sound))
        {
            (rest, last) = (&rest[sound.len()..], sound);
        }
        rest.is_empty()
    };
    babbling.iter().filter(can_say).count()
}

fn rules(check: &mut Rules, babbling: &[String]) {
    check.length("babbling", babbling.len(), 1..=100);
    check.letters("babbling[i]", babbling, LOWER);
    check.lengths("babbling[i]", babbling.iter().map(String::len), 1..=30);
}

const EXAMPLES: &[Example] = &[
    (r#"["aya", "yee", "u", "maa"]"#, "1"),
    (r#"["ayaye", "uuu", "yeye", "yemawoo", "ayaayaa"]"#, "2"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["yayae", "wmaoo"]"#,
        english: "Each word has one sound in the middle of another, and neither can be said.",
        korean: "한 발음의 가운데에 다른 발음이 끼어 있어서 두 단어 모두 발음할 수 없습니다.",
    },
    Trap {
        input: r#"["yemaye"]"#,
        english: "A sound may come twice, as long as another is in between.",
        korean: "사이에 다른 발음이 있으면 같은 발음을 두 번 할 수 있습니다.",
    },
    Trap {
        input: r#"["yemama"]"#,
        english: "The doubled sound is not at the start of the word.",
        korean: "연속된 발음이 단어의 맨 앞이 아닌 곳에 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let word = |_| {
        let sounds = rng.one_of(&[1, 2, 2, 3, 3, 4, 10]);
        let mut word: String = (0..sounds).map(|_| rng.one_of(&SOUNDS)).collect();
        let place = rng.usize(..word.len());
        match rng.usize(..6) {
            0 => word.insert_str(place, rng.one_of(&SOUNDS)),
            1 => word.insert_str(place, &rng.word(1, "ayewomu")),
            2 => word.replace_range(place..=place, ""),
            _ => {}
        }
        word.truncate(30);
        word
    };
    (0..n).map(word).collect()
}

/// Every word counts and has 30 letters, which is up to 15 sounds.
fn longest_words(n: usize, rng: &mut Rng) -> Input {
    let word = |_| rng.one_of(&["yema", "maye", "ayawoo"]).repeat(8)[..30].into();
    (0..n).map(word).collect()
}

classic! {
    solution(babbling: Vec<String>) -> usize;
    approaches: [replace_by_digits, strip_from_the_front];
    size: babbling.len(), in 1..=100;
    shapes: [longest_words];
}

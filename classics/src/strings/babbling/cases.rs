//! The rules of the input, and the inputs that solutions are tried on.

use super::{SOUNDS, replace_by_digits, strip_from_the_front};
use crate::prelude::*;

fn rules(check: &mut Rules, babbling: &[String]) {
    check.length("babbling", babbling.len(), 1..=100);
    check.letters("babbling[i]", babbling, LOWER);
    check.lengths("babbling[i]", babbling.iter().map(String::len), 1..=30);
}

const EXAMPLES: &[Example] = &[
    (r#"["aya", "yee", "u", "maa"]"#, "1"),
    (r#"["ayaye", "uuu", "yeye", "yemawoo", "ayaayaa"]"#, "2"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["yayae", "wmaoo"]"#,
            about: pick(
                "Each word has one sound in the middle of another, and neither can be said.",
                "한 발음의 가운데에 다른 발음이 끼어 있어서 두 단어 모두 발음할 수 없습니다.",
            ),
        },
        Trap {
            input: r#"["yemaye"]"#,
            about: pick(
                "A sound may come twice, as long as another is in between.",
                "사이에 다른 발음이 있으면 같은 발음을 두 번 할 수 있습니다.",
            ),
        },
        Trap {
            input: r#"["yemama"]"#,
            about: pick(
                "The doubled sound is not at the start of the word.",
                "연속된 발음이 단어의 맨 앞이 아닌 곳에 있습니다.",
            ),
        },
    ]
}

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
    number: 133_499;
    title: "옹알이 (2)";
    level: 1;
    solution(babbling: Vec<String>) -> usize;
    approaches: [replace_by_digits, strip_from_the_front];
    exam_exponent: Some(1);
    size: babbling.len(), in 1..=100;
    shapes: [longest_words];
}

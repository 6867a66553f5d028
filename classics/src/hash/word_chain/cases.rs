//! The rules of the input, and the inputs that solutions are tried on.

use super::{round_by_round, set_of_words};
use crate::prelude::*;

fn rules(check: &mut Rules, players: usize, words: &[String]) {
    check.value("n", players, 2..=10);
    check.length("words", words.len(), 2..=100);
    check.promise(
        pick("there are at least n words", "단어는 n개 이상입니다"),
        || words.len() >= players,
    );
    check.letters("words[i]", words, LOWER);
    check.lengths("words[i]", words.iter().map(String::len), 2..=50);
}

const EXAMPLES: &[Example] = &[
    (
        r#"3, ["tank", "kick", "know", "wheel", "land", "dream", "mother", "robot", "tank"]"#,
        "[3, 3]",
    ),
    (
        r#"5, ["hello", "observe", "effect", "take", "either", "recognize", "encourage", "ensure", "establish", "hang", "gather", "refer", "reference", "estimate", "executive"]"#,
        "[0, 0]",
    ),
    (
        r#"2, ["hello", "one", "even", "never", "now", "world", "draw"]"#,
        "[1, 3]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"2, ["aa", "aa"]"#,
            about: pick(
                "The second word repeats the very first, and falls to the last player.",
                "두 번째 단어가 맨 첫 단어와 같고, 탈락자는 마지막 번호입니다.",
            ),
        },
        Trap {
            input: r#"2, ["ab", "ca", "ab"]"#,
            about: pick(
                "A broken link comes before a repeat, and only the first fault counts.",
                "끝말이 이어지지 않는 단어가 중복된 단어보다 먼저 나오고, 처음 어긴 것만 답이 됩니다.",
            ),
        },
        Trap {
            input: r#"2, ["aba", "ab"]"#,
            about: pick(
                "A word that is only part of an earlier one is new.",
                "앞 단어의 일부일 뿐인 단어는 새 단어입니다.",
            ),
        },
        Trap {
            input: r#"2, ["abc", "constructor"]"#,
            about: pick(
                "Every JavaScript object already has a key `constructor`, so it takes a `Set` to tell that the word is new.",
                "JavaScript의 객체에는 `constructor`라는 키가 이미 있으므로 새 단어인지는 `Set`으로 확인해야 합니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["ab", "abcd", LOWER]);
    let longest = rng.one_of(&[2, 3, 4, 50]);
    let mut words: Vec<String> = Vec::new();
    let mut start = rng.word(1, alphabet);
    for index in 0..n {
        if rng.one_in(2 * n) {
            start = rng.word(1, alphabet);
        }
        let rest = rng.usize(1..longest);
        let mut word = start + &rng.word(rest, alphabet);
        if index > 0 && rng.one_in(2 * n) {
            word.clone_from(&words[rng.usize(..index)]);
        }
        start = word[word.len() - 1..].into();
        words.push(word);
    }
    (rng.usize(2..=n.min(10)), words)
}

/// Only the last word breaks a rule, by repeating the first, which gives the latest round.
fn last_word_repeats(n: usize, _: &mut Rng) -> Input {
    let word = |index| format!("a{:z>48}a", name_of(index % (n - 1)));
    (2, (0..n).map(word).collect())
}

classic! {
    number: 12981;
    title: "영어 끝말잇기";
    level: 2;
    solution(n: usize, words: Vec<String>) -> [usize; 2];
    approaches: [round_by_round, set_of_words];
    exam_exponent: Some(1);
    size: words.len(), in 2..=100;
    shapes: [last_word_repeats];
    untested_by_site: words.iter().any(|word| word == "constructor");
}

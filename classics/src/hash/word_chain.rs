//! # 12981 · 영어 끝말잇기 · level 2
//!
//! Players 1 to `n` say the `words` in turn, round after round. A word must start
//! with the last letter of the one before, and must not have been said yet. Return
//! `[player, round]` for the first word that breaks this, or `[0, 0]` if none does.
//!
//! 1번부터 `n`번까지 돌아가며 `words`를 차례로 말합니다. 단어는 앞 단어의 마지막 글자로
//! 시작해야 하고, 이미 나온 단어이면 안 됩니다. 처음 규칙을 어긴 사람의 `[번호, 차례]`를 구하고,
//! 아무도 어기지 않으면 `[0, 0]`이 답입니다.

use std::collections::HashSet;

use crate::prelude::*;

/// Deal the words out round by round, and compare each with all before it.
///
/// O(words²) time, O(words) space.
fn round_by_round(players: usize, words: &[String]) -> [usize; 2] {
    let mut said: Vec<&String> = Vec::new();
    for (round, words_of_round) in (1..).zip(words.chunks(players)) {
        for (player, word) in (1..).zip(words_of_round) {
            let links = said.last().is_none_or(|last| last.ends_with(&word[..1]));
            if !links || said.contains(&word) {
                return [player, round];
            }
            said.push(word);
        }
    }
    [0, 0]
}

/// Keep the words in a set, and work out the player from the word's index.
///
/// Counting from 0, word i is said by player i % players in round i / players. Adding
/// 1 only at the end avoids a special case for the last player.
///
/// O(words) time, O(words) space.
fn set_of_words(players: usize, words: &[String]) -> [usize; 2] {
    let mut said = HashSet::from([&words[0]]);
    for index in 1..words.len() {
        let links = words[index].chars().next() == words[index - 1].chars().last();
        let is_new = said.insert(&words[index]);
        if !links || !is_new {
            return [index % players + 1, index / players + 1];
        }
    }
    [0, 0]
}

fn rules(check: &mut Rules, players: usize, words: &[String]) {
    check.value("n", players, 2..=10);
    check.length("words", words.len(), 2..=100);
    check.promise(
        "there are at least n words",
        "단어는 n개 이상입니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"2, ["aa", "aa"]"#,
        english: "The second word repeats the very first, and falls to the last player.",
        korean: "두 번째 단어가 맨 첫 단어와 같고, 탈락자는 마지막 번호입니다.",
    },
    Trap {
        input: r#"2, ["ab", "ca", "ab"]"#,
        english: "A broken link comes before a repeat, and only the first fault counts.",
        korean: "끝말이 이어지지 않는 단어가 중복된 단어보다 먼저 나오고, 처음 어긴 것만 답이 됩니다.",
    },
    Trap {
        input: r#"2, ["aba", "ab"]"#,
        english: "A word that is only part of an earlier one is new.",
        korean: "앞 단어의 일부일 뿐인 단어는 새 단어입니다.",
    },
    Trap {
        input: r#"2, ["abc", "constructor"]"#,
        english: "Every JavaScript object already has a key `constructor`, so it takes a `Set` to tell that the word is new.",
        korean: "JavaScript의 객체에는 `constructor`라는 키가 이미 있으므로 새 단어인지는 `Set`으로 확인해야 합니다.",
    },
];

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
    solution(n: usize, words: Vec<String>) -> [usize; 2];
    approaches: [round_by_round, set_of_words];
    size: words.len(), in 2..=100;
    shapes: [last_word_repeats];
    untested_by_site: words.iter().any(|word| word == "constructor");
}

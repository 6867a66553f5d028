//! The rules of the input, and the inputs that solutions are tried on.

use super::{breadth_first, try_every_letter};
use crate::prelude::*;

fn rules(check: &mut Rules, begin: &str, target: &str, words: &[String]) {
    let all = || words.iter().map(String::as_str).chain([begin, target]);
    check.letters("begin, target, words[i]", all(), LOWER);
    check.length("begin", begin.len(), 3..=10);
    check.promise(
        pick(
            "all the words are equally long",
            "모든 단어는 길이가 같습니다",
        ),
        || all().all(|word| word.len() == begin.len()),
    );
    check.length("words", words.len(), 3..=50);
    check.distinct("words", words);
    check.promise("begin ≠ target", || begin != target);
}

const EXAMPLES: &[Example] = &[
    (
        r#""hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]"#,
        "4",
    ),
    (r#""hit", "cog", ["hot", "dot", "dog", "lot", "log"]"#, "0"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""aaa", "bbb", ["aab", "bbb", "ccc"]"#,
            about: pick(
                "The target is among the words, but no chain of changes leads to it.",
                "`target`이 `words`에 있지만 거기까지 이어지는 변환이 없습니다.",
            ),
        },
        Trap {
            input: r#""aaa", "aad", ["aab", "aac", "aad"]"#,
            about: pick(
                "One change is enough, but the earlier words make a longer chain to the target.",
                "한 번만 바꾸면 되지만, `words`의 앞쪽 단어를 거쳐 가는 더 긴 변환도 있습니다.",
            ),
        },
        Trap {
            input: r#""abc", "bcd", ["bcd", "xyz", "zzz"]"#,
            about: pick(
                "The two words share two letters, but not in the same places.",
                "두 단어에 같은 글자가 둘 있지만 자리가 다릅니다.",
            ),
        },
        Trap {
            input: r#""aaaa", "aabb", ["aabb", "aaab", "cccc"]"#,
            about: pick(
                "The words have more than three letters, and the chain runs against their order.",
                "단어가 세 글자보다 길고, 변환 순서가 `words`의 순서와 반대입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let length = rng.one_of(&[3, 3, 4, 5, 10]);
    let alphabet = if n <= 12 {
        rng.one_of(&["abc", "abc", "amz"])
    } else {
        LOWER
    };
    let mut words = vec![rng.word(length, alphabet)];
    while words.len() < n + 2 {
        // Mostly a change to the latest word, which makes long chains.
        let from = if rng.one_in(3) {
            rng.usize(..words.len())
        } else {
            words.len() - 1
        };
        let mut word = words[from].clone();
        for _ in 0..rng.one_of(&[1, 1, 1, 1, 1, 2]) {
            let place = rng.usize(..length);
            word.replace_range(place..=place, &rng.word(1, alphabet));
        }
        if !words.contains(&word) {
            words.push(word);
        }
    }
    let (begin, target) = (words[0].clone(), words[rng.usize(n / 2..n + 2)].clone());
    // Two words are dropped. That may leave the target out, or let `begin` in.
    let start = usize::from(!rng.one_in(8));
    (
        begin,
        target,
        rng.shuffled(words[start..start + n].to_vec()),
    )
}

/// Half of all pairs of words are neighbours, and the target is out of reach.
fn dense(n: usize, _: &mut Rng) -> Input {
    let mut words: Vec<_> = (1..n)
        .map(|word| format!("a{}{}", name_of(word / 26), name_of(word % 26)))
        .collect();
    words.push("zzz".into());
    ("aaa".into(), "zzz".into(), words)
}

/// The only way goes through every word.
fn one_chain(n: usize, rng: &mut Rng) -> Input {
    // Each step moves the next of the ten letters on through the alphabet.
    let after =
        |steps: usize| -> String { (0..10).map(|place| name_of((steps + place) / 10)).collect() };
    (after(0), after(n), rng.shuffled((1..=n).map(after)))
}

classic! {
    number: 43163;
    title: "단어 변환";
    level: 3;
    solution(begin: String, target: String, words: Vec<String>) -> usize;
    approaches: [try_every_letter, breadth_first];
    exam_exponent: Some(2);
    size: words.len(), in 3..=50;
    shapes: [dense, one_chain];
    timed_up_to: 12;
}

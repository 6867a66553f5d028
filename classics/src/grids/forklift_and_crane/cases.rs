//! The rules of the input, and the inputs that solutions are tried on.

use super::{flood_from_outside, way_out_for_each};
use crate::prelude::*;

fn rules(check: &mut Rules, storage: &[String], requests: &[String]) {
    check.length("storage", storage.len(), 2..=50);
    check.letters("storage[i]", storage, UPPER);
    check.lengths("storage[i]", storage.iter().map(String::len), 2..=50);
    check.promise(
        pick("storage is a rectangle", "storage는 직사각형입니다"),
        || storage.iter().all(|row| row.len() == storage[0].len()),
    );
    check.length("requests", requests.len(), 1..=100);
    check.letters("requests[i]", requests, UPPER);
    check.lengths("requests[i]", requests.iter().map(String::len), 1..=2);
    check.promise(
        pick(
            "requests[i] has only one kind of letter",
            "requests[i]는 한 종류의 알파벳으로 이루어집니다",
        ),
        || {
            requests
                .iter()
                .all(|request| request.ends_with(&request[..1]))
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["AZWQY", "CAABX", "BBDDA", "ACACA"], ["A", "BB", "A"]"#,
        "11",
    ),
    (
        r#"["HAH", "HBH", "HHH", "HAH", "HBH"], ["C", "B", "B", "B", "B", "H"]"#,
        "4",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["AAAA", "ABCA", "AAAA"], ["BB", "C"]"#,
            about: pick(
                "The crane leaves an empty square beside `C`, but it is not joined to the outside.",
                "크레인이 `C` 옆에 빈칸을 만들지만, 그 칸은 창고 외부와 이어져 있지 않습니다.",
            ),
        },
        Trap {
            input: r#"["AAAAA", "DBBCA", "AAAAA"], ["BB", "D", "C"]"#,
            about: pick(
                "The crane leaves a hollow of two squares, which a later request opens to the outside.",
                "크레인이 만든 빈칸 두 개가 그다음 요청으로 창고 외부와 이어집니다.",
            ),
        },
        Trap {
            input: r#"["BAB", "BAB", "BBB"], ["A"]"#,
            about: pick(
                "The inner `A` is exposed only after the outer one has gone, too late for this request.",
                "안쪽 `A`는 바깥쪽 `A`를 꺼낸 뒤에야 드러나므로 이번 요청에서는 꺼낼 수 없습니다.",
            ),
        },
        Trap {
            input: r#"["AB", "BA"], ["A", "AA", "ZZ"]"#,
            about: pick(
                "The crane is asked for a kind that is already gone, and for one that was never there.",
                "이미 다 꺼낸 종류와 처음부터 없던 종류를 크레인으로 요청합니다.",
            ),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(2..=n).max(rng.usize(2..=n));
    let (height, width) = rng.either_order(n, other);
    // With few kinds, the empty squares join up into hollows and passages.
    let count = rng.one_of(&[1, 2, 3, 3, 4, 4, 5, 6, 8, 26]);
    let kinds = &UPPER[rng.usize(0..=26 - count)..][..count];
    let storage = (0..height).map(|_| rng.word(width, kinds)).collect();
    let most = if rng.one_in(20) {
        100
    } else {
        (2 * count + n / 2).min(100)
    };
    let requests = (0..rng.usize(1..=most)).map(|turn| {
        let letters = if rng.one_in(15) { UPPER } else { kinds };
        // The crane is most telling at first, while there is an inside to hollow out.
        let is_crane = rng.one_in(if turn == 0 { 2 } else { 6 });
        rng.word(1, letters).repeat(if is_crane { 2 } else { 1 })
    });
    (storage, requests.collect())
}

/// The forklift takes one layer at a time, and the innermost is left.
fn layer_by_layer(n: usize, _: &mut Rng) -> Input {
    let layers = ((n - 1) / 2).max(1);
    (vec!["A".repeat(n); n], vec!["A".into(); layers])
}

/// A wall of `A` round a hollow of `B`, with islands of `C` that are asked for in vain.
fn closed_hollow(n: usize, _: &mut Rng) -> Input {
    let kind = |y: usize, x: usize| {
        if y.min(x) == 0 || y.max(x) == n - 1 {
            'A'
        } else if y.is_multiple_of(4) && x.is_multiple_of(4) {
            'C'
        } else {
            'B'
        }
    };
    let storage = (0..n).map(|y| (0..n).map(|x| kind(y, x)).collect());
    let mut requests = vec!["C".into(); 100];
    requests[0] = "BB".into();
    (storage.collect(), requests)
}

/// The same hollow is opened, so each later search from outside covers nearly everything.
fn opened_hollow(n: usize, rng: &mut Rng) -> Input {
    let (mut storage, mut requests) = closed_hollow(n, rng);
    storage[0].replace_range(1..2, "D");
    requests[1..99].fill("D".into());
    (storage, requests)
}

classic! {
    number: 388_353;
    title: "지게차와 크레인";
    level: 2;
    solution(storage: Vec<String>, requests: Vec<String>) -> usize;
    approaches: [way_out_for_each if storage.len() * storage[0].len() <= 400, flood_from_outside];
    exam_exponent: Some(2);
    size: storage.len().max(storage[0].len()), in 2..=50;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [layer_by_layer, closed_hollow, opened_hollow];
    timed_up_to: 20;
    draws: |n| match n { ..=7 => 200, 8..=12 => 40, _ => 10 };
}

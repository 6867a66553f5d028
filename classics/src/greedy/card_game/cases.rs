//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_choice, pay_when_played};
use crate::prelude::*;

fn rules(check: &mut Rules, coin: usize, cards: &[usize]) {
    let n = cards.len();
    check.length("cards", n, 6..=999);
    check.promise(
        pick(
            "cards.length is a multiple of 6",
            "cards.length는 6의 배수입니다",
        ),
        || n.is_multiple_of(6),
    );
    check.value("coin", coin, up_to("cards.length", 0..=n));
    check.each("cards[i]", cards, up_to("cards.length", 1..=n));
    check.distinct("cards", cards);
}

const EXAMPLES: &[Example] = &[
    ("4, [3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4]", "5"),
    ("3, [1, 2, 3, 4, 5, 8, 6, 7, 9, 10, 11, 12]", "2"),
    ("2, [5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7]", "4"),
    (
        "10, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]",
        "1",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "6, [1, 6, 2, 5, 3, 4]",
            about: pick(
                "The deck runs out while there are still coins and a pair to play.",
                "동전과 낼 수 있는 카드가 남았는데 카드 뭉치가 바닥납니다.",
            ),
        },
        Trap {
            input: "0, [1, 6, 2, 5, 3, 4]",
            about: pick(
                "There are no coins, but the first hand holds a pair.",
                "동전은 없지만 처음 받은 카드 중에 짝이 있습니다.",
            ),
        },
        Trap {
            input: "2, [1, 12, 2, 3, 6, 7, 11, 4, 10, 5, 8, 9]",
            about: pick(
                "A pair for two coins comes up before two pairs for one coin each.",
                "동전 두 개가 드는 짝이, 하나씩만 드는 짝 둘보다 먼저 나옵니다.",
            ),
        },
        Trap {
            input: "1, [1, 2, 3, 4, 5, 6]",
            about: pick(
                "The only pair in the first round needs two coins, and there is just one.",
                "1라운드에 낼 수 있는 유일한 짝에 동전 두 개가 필요한데 하나뿐입니다.",
            ),
        },
    ]
}

/// A deck is a multiple of six cards, so the size counts those sixes.
fn random(sixes: usize, rng: &mut Rng) -> Input {
    let n = 6 * sixes;
    let most_coins = rng.one_of(&[sixes, n / 2, n]);
    let mut cards = pair_by_pair(sixes, rng).1;
    // The fewer swaps, the nearer most cards stay to their partners.
    for _ in 0..rng.one_of(&[sixes, 3 * sixes, 3 * n, 3 * n]) {
        cards.swap(rng.usize(..n), rng.usize(..n));
    }
    (rng.usize(0..=most_coins), cards)
}

/// Each card is next to its partner, so the game lasts to the end of the deck.
fn pair_by_pair(sixes: usize, rng: &mut Rng) -> Input {
    let n = 6 * sixes;
    let lower = rng.shuffled(1..=n / 2);
    let pair = |card| <[usize; 2]>::from(rng.either_order(card, n + 1 - card));
    (n, lower.into_iter().flat_map(pair).collect())
}

/// For the first half of the rounds, only drawn pairs can be played, at two coins each.
fn dear_pairs_first(sixes: usize, rng: &mut Rng) -> Input {
    let n = 6 * sixes;
    let mut cards = rng.shuffled(1..=n / 3);
    cards.extend((n / 3 + 1..=n / 2).flat_map(|card| [card, n + 1 - card]));
    cards.extend(rng.shuffled(2 * n / 3 + 1..=n));
    (n, cards)
}

classic! {
    number: 258_707;
    title: "n + 1 카드게임";
    level: 3;
    solution(coin: usize, cards: Vec<usize>) -> usize;
    approaches: [every_choice if cards.len() <= 24, pay_when_played];
    exam_exponent: Some(1);
    size: cards.len() / 6, in 1..=166;
    size_name: pick("number of cards ÷ 6", "카드 수 ÷ 6");
    shapes: [pair_by_pair, dear_pairs_first];
    draws: |sixes| if sixes <= 4 { 300 } else if sixes <= 12 { 60 } else { 8 };
}

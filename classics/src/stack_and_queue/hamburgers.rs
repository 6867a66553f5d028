//! # 133502 · 햄버거 만들기 · level 1
//!
//! The items of `ingredient` are piled up in order: 1 is bread, 2 vegetables and
//! 3 meat. Whenever the top four are 1, 2, 3, 1 from below, they are taken away as a
//! hamburger. Return the number of hamburgers.
//!
//! `ingredient`의 재료(1은 빵, 2는 야채, 3은 고기)를 차례로 쌓습니다. 맨 위 네 개가 아래부터
//! 1, 2, 3, 1이 되면 햄버거로 포장해 치웁니다. 포장하는 햄버거의 개수를 구합니다.

use crate::prelude::*;

/// Take out the first hamburger in the list, and search again from the start.
///
/// O(n²) time, O(n) space.
fn search_again(ingredient: &[usize]) -> usize {
    let mut left = ingredient.to_vec();
    while let Some(start) = left.windows(4).position(|four| four == [1, 2, 3, 1]) {
        left.drain(start..start + 4);
    }
    (ingredient.len() - left.len()) / 4
}

/// Pile the ingredients on a stack, and look only at its top.
///
/// All that is lower in the pile has been looked at already, so a new hamburger can
/// only end with the newest ingredient. Taking four off the top moves nothing else.
///
/// O(n) time, O(n) space.
fn stack(ingredient: &[usize]) -> usize {
    let mut pile = Vec::new();
    let mut hamburgers = 0;
    for &item in ingredient {
        pile.push(item);
        if pile.ends_with(&[1, 2, 3, 1]) {
            pile.truncate(pile.len() - 4);
            hamburgers += 1;
        }
    }
    hamburgers
}

fn rules(check: &mut Rules, ingredient: &[usize]) {
    check.length("ingredient", ingredient.len(), 1..=1_000_000);
    check.each("ingredient[i]", ingredient, 1..=3);
}

const EXAMPLES: &[Example] = &[
    ("[2, 1, 1, 2, 3, 1, 2, 3, 1]", "2"),
    ("[1, 3, 2, 1, 2, 1, 3, 1, 2]", "0"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 2, 1, 2, 3, 1, 3, 1, 2, 3, 1, 2, 3, 1]",
        english: "One hamburger lies inside another, and the outer one takes the bread with which a later 1, 2, 3, 1 begins.",
        korean: "햄버거 안에 햄버거가 들어 있고, 바깥 햄버거가 뒤에 나오는 1, 2, 3, 1의 첫 빵을 먼저 가져갑니다.",
    },
    Trap {
        input: "[1, 2, 3, 1, 2, 3, 1]",
        english: "The bread in the middle cannot serve two hamburgers.",
        korean: "가운데 빵 하나를 햄버거 두 개에 쓸 수는 없습니다.",
    },
    Trap {
        input: "[1, 2, 3]",
        english: "There are fewer ingredients than one hamburger takes.",
        korean: "재료가 햄버거 하나에 드는 네 개보다 적습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // Hamburgers are put inside one another, since chance alone makes few.
    let mut ingredient = Vec::new();
    while ingredient.len() < n {
        let place = rng.usize(ingredient.len().saturating_sub(8)..=ingredient.len());
        let stray = [rng.usize(1..=3)];
        let added = rng.one_of(&[&[1, 2, 3, 1][..], &[1, 2, 3, 1], &[2, 3, 1], &stray]);
        ingredient.splice(place..place, added.iter().copied());
    }
    ingredient.truncate(n);
    ingredient
}

/// Each hamburger lies inside the next, so a search finds only one at a time.
fn nested(n: usize, _: &mut Rng) -> Input {
    [vec![2; n % 4], [1, 2].repeat(n / 4), [3, 1].repeat(n / 4)].concat()
}

classic! {
    solution(ingredient: Vec<usize>) -> usize;
    approaches: [search_again if ingredient.len() <= 5000, stack];
    size: ingredient.len(), in 1..=1_000_000;
    shapes: [nested];
}

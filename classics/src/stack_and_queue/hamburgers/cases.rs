//! The rules of the input, and the inputs that solutions are tried on.

use super::{search_again, stack};
use crate::prelude::*;

fn rules(check: &mut Rules, ingredient: &[usize]) {
    check.length("ingredient", ingredient.len(), 1..=1_000_000);
    check.each("ingredient[i]", ingredient, 1..=3);
}

const EXAMPLES: &[Example] = &[
    ("[2, 1, 1, 2, 3, 1, 2, 3, 1]", "2"),
    ("[1, 3, 2, 1, 2, 1, 3, 1, 2]", "0"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 2, 1, 2, 3, 1, 3, 1, 2, 3, 1, 2, 3, 1]",
            about: pick(
                "One hamburger lies inside another, and the outer one takes the bread with which a later 1, 2, 3, 1 begins.",
                "햄버거 안에 햄버거가 들어 있고, 바깥 햄버거가 뒤에 나오는 1, 2, 3, 1의 첫 빵을 먼저 가져갑니다.",
            ),
        },
        Trap {
            input: "[1, 2, 3, 1, 2, 3, 1]",
            about: pick(
                "The bread in the middle cannot serve two hamburgers.",
                "가운데 빵 하나를 햄버거 두 개에 쓸 수는 없습니다.",
            ),
        },
        Trap {
            input: "[1, 2, 3]",
            about: pick(
                "There are fewer ingredients than one hamburger takes.",
                "재료가 햄버거 하나에 드는 네 개보다 적습니다.",
            ),
        },
    ]
}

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
    number: 133_502;
    title: "햄버거 만들기";
    level: 1;
    solution(ingredient: Vec<usize>) -> usize;
    approaches: [search_again if ingredient.len() <= 5000, stack];
    exam_exponent: Some(1);
    size: ingredient.len(), in 1..=1_000_000;
    shapes: [nested];
}

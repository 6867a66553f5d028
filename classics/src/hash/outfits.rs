//! # 42578 · 의상 · level 2 · formerly 위장
//!
//! Each row of `clothes` is a garment's name and its kind. An outfit has at most
//! one garment of each kind, and at least one in all. Return how many different
//! outfits there are.
//!
//! `clothes`의 각 행은 의상의 이름과 종류입니다. 종류별로 최대 하나만 입고, 전체로는
//! 적어도 하나를 입습니다. 서로 다르게 입는 방법의 수를 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// Try every set of garments, and count those in which no kind is repeated.
///
/// O(2ⁿ · n²) time, O(n) space.
fn every_set(clothes: &[[String; 2]]) -> usize {
    let is_outfit = |worn: &usize| {
        let garments = (0..clothes.len()).filter(|garment| worn >> garment & 1 == 1);
        let kinds: Vec<_> = garments.map(|garment| &clothes[garment][1]).collect();
        (0..kinds.len()).all(|place| !kinds[..place].contains(&kinds[place]))
    };
    (1..1 << clothes.len()).filter(is_outfit).count()
}

/// Multiply the choices for each kind.
///
/// A kind with c garments gives c + 1 choices, since wearing none is one too. The
/// kinds do not affect each other, so their choices multiply. Exactly one of the
/// results wears nothing at all, and is taken off.
///
/// O(n) time, O(n) space.
fn product_of_counts(clothes: &[[String; 2]]) -> usize {
    let mut garments: HashMap<&String, usize> = HashMap::new();
    for [_, kind] in clothes {
        *garments.entry(kind).or_default() += 1;
    }
    garments.values().map(|count| count + 1).product::<usize>() - 1
}

fn rules(check: &mut Rules, clothes: &[[String; 2]]) {
    check.length("clothes", clothes.len(), 1..=30);
    check.letters(
        "clothes[i][j]",
        clothes.iter().flatten(),
        &format!("{LOWER}_"),
    );
    check.lengths(
        "clothes[i][j]",
        clothes.iter().flatten().map(String::len),
        1..=20,
    );
    check.distinct("clothes[i][0]", clothes.iter().map(|[name, _]| name));
}

const EXAMPLES: &[Example] = &[
    (
        r#"[["yellow_hat", "headgear"], ["blue_sunglasses", "eyewear"], ["green_turban", "headgear"]]"#,
        "5",
    ),
    (
        r#"[["crow_mask", "face"], ["blue_sunglasses", "face"], ["smoky_makeup", "face"]]"#,
        "3",
    ),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"[["cap", "head"], ["tie", "neck"], ["boot", "foot"]]"#,
        english: "With three kinds, an outfit can also have just two of them.",
        korean: "종류가 세 가지이면 그중 두 가지만 입는 경우도 있습니다.",
    },
    Trap {
        input: r#"[["cap", "hat"], ["hat", "top"]]"#,
        english: "One garment's name is another's kind, so only the second column may be counted.",
        korean: "한 의상의 이름이 다른 의상의 종류와 같으므로 둘째 열만 세어야 합니다.",
    },
    Trap {
        input: r#"[["cap", "constructor"]]"#,
        english: "The kind is `constructor`, which every JavaScript object already has as a key.",
        korean: "의상의 종류가 `constructor`인데, JavaScript의 객체에는 이 키가 이미 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let kinds = rng.usize(1..=n.min(8));
    let names = rng.shuffled((0..n).map(name_of));
    names
        .into_iter()
        .map(|name| [name, name_of(rng.usize(..kinds))])
        .collect()
}

/// One garment of each kind, which makes the most sets of kinds to list. The kinds
/// are as long as allowed, and differ only at the end.
fn all_kinds_differ(n: usize, _: &mut Rng) -> Input {
    (0..n)
        .map(|garment| [name_of(garment), format!("{:_>20}", name_of(garment))])
        .collect()
}

classic! {
    solution(clothes: Vec<[String; 2]>) -> usize;
    approaches: [every_set if clothes.len() <= 10, product_of_counts];
    size: clothes.len(), in 1..=30;
    shapes: [all_kinds_differ];
    untested_by_site: clothes.iter().any(|[_, kind]| kind == "constructor");
}

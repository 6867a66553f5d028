//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_set, product_of_counts};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[["cap", "head"], ["tie", "neck"], ["boot", "foot"]]"#,
            about: pick(
                "With three kinds, an outfit can also have just two of them.",
                "종류가 세 가지이면 그중 두 가지만 입는 경우도 있습니다.",
            ),
        },
        Trap {
            input: r#"[["cap", "hat"], ["hat", "top"]]"#,
            about: pick(
                "One garment's name is another's kind, so only the second column may be counted.",
                "한 의상의 이름이 다른 의상의 종류와 같으므로 둘째 열만 세어야 합니다.",
            ),
        },
        Trap {
            input: r#"[["cap", "constructor"]]"#,
            about: pick(
                "The kind is `constructor`, which every JavaScript object already has as a key.",
                "의상의 종류가 `constructor`인데, JavaScript의 객체에는 이 키가 이미 있습니다.",
            ),
        },
    ]
}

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
    number: 42578;
    title: "의상";
    formerly: "위장";
    level: 2;
    solution(clothes: Vec<[String; 2]>) -> usize;
    approaches: [every_set if clothes.len() <= 10, product_of_counts];
    exam_exponent: Some(1);
    size: clothes.len(), in 1..=30;
    shapes: [all_kinds_differ];
    untested_by_site: clothes.iter().any(|[_, kind]| kind == "constructor");
}

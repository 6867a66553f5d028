//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_order, hardest_first};
use crate::prelude::*;

const KINDS: [&str; 3] = ["diamond", "iron", "stone"];

fn rules(check: &mut Rules, picks: &[usize; 3], minerals: &[String]) {
    check.each("picks[i]", picks, 0..=5);
    check.promise(
        pick(
            "there is at least one pickaxe",
            "곡괭이는 하나 이상 있습니다",
        ),
        || *picks != [0; 3],
    );
    check.length("minerals", minerals.len(), 5..=50);
    check.promise(
        pick(
            "minerals[i] is diamond, iron or stone",
            "minerals[i]는 diamond, iron, stone 중 하나입니다",
        ),
        || {
            minerals
                .iter()
                .all(|mineral| KINDS.contains(&mineral.as_str()))
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"[1, 3, 2], ["diamond", "diamond", "diamond", "iron", "iron", "diamond", "iron", "stone"]"#,
        "12",
    ),
    (
        r#"[0, 1, 1], ["diamond", "diamond", "diamond", "diamond", "diamond", "iron", "iron", "iron", "iron", "iron", "diamond"]"#,
        "50",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[0, 0, 1], ["stone", "stone", "stone", "stone", "stone", "diamond"]"#,
            about: pick(
                "The pickaxes run out before the hardest mineral is reached.",
                "가장 캐기 힘든 광물에 닿기 전에 곡괭이가 떨어집니다.",
            ),
        },
        Trap {
            input: r#"[1, 0, 1], ["stone", "stone", "stone", "stone", "stone", "diamond", "diamond"]"#,
            about: pick(
                "The last group has fewer than five minerals, and needs the best pickaxe.",
                "마지막 묶음은 광물이 다섯 개보다 적은데 가장 좋은 곡괭이가 필요합니다.",
            ),
        },
        Trap {
            input: r#"[1, 1, 0], ["iron", "iron", "iron", "iron", "iron", "diamond"]"#,
            about: pick(
                "Five iron and one diamond cost the same with a stone pickaxe, but not with a diamond one.",
                "철 다섯 개와 다이아몬드 한 개는 돌 곡괭이로는 피로도가 같지만 다이아몬드 곡괭이로는 다릅니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.one_of(&[1, 1, 1 + n / 15, 5]);
    let mut picks = [(); 3].map(|()| rng.usize(0..=most));
    if picks == [0; 3] {
        picks[rng.usize(..3)] = 1;
    }
    // Each group has its own mix, so that some are all of one kind.
    let mut minerals = Vec::new();
    while minerals.len() < n {
        let mix = rng.one_of(&[
            &KINDS[..],
            &KINDS[..],
            &KINDS[..2],
            &KINDS[1..],
            &["diamond", "stone"],
            &KINDS[..1],
            &KINDS[1..2],
            &KINDS[2..],
        ]);
        minerals.extend((0..5).map(|_| String::from(rng.one_of(mix))));
    }
    minerals.truncate(n);
    (picks, minerals)
}

/// The most orders in which to use the pickaxes.
fn every_pickaxe(n: usize, rng: &mut Rng) -> Input {
    ([5; 3], random(n, rng).1)
}

/// The largest answer.
fn only_diamonds(n: usize, _: &mut Rng) -> Input {
    ([0, 5 * usize::from(n > 25), 5], vec!["diamond".into(); n])
}

/// Whether a last group of one mineral ties with five softer ones, for a stone pickaxe:
/// a diamond with five iron at 25, or an iron with five stones at 5. The site accepts
/// files that sort by that fatigue alone, and so may put these two in the wrong order.
fn has_a_tie(picks: &[usize; 3], minerals: &[String]) -> bool {
    let softer = match minerals.chunks(5).take(picks.iter().sum()).next_back() {
        Some([last]) if last == "diamond" => "iron",
        Some([last]) if last == "iron" => "stone",
        _ => return false,
    };
    minerals.chunks(5).any(|group| group == [softer; 5])
}

classic! {
    number: 172_927;
    title: "광물 캐기";
    level: 2;
    solution(picks: [usize; 3], minerals: Vec<String>) -> usize;
    approaches: [every_order, hardest_first];
    exam_exponent: Some(1);
    size: minerals.len(), in 5..=50;
    shapes: [every_pickaxe, only_diamonds];
    draws: |n| if n <= 20 { 200 } else { 15 };
    untested_by_site: has_a_tie(picks, minerals);
}

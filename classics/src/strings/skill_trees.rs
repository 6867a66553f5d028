//! # 49993 · 스킬트리 · level 2
//!
//! Each letter is a skill. A skill of `skill` can be learnt only after all those before
//! it there, and any other at any time. Return how many of the orders in `skill_trees`
//! can be followed.
//!
//! 글자 하나가 스킬 하나입니다. `skill`에 있는 스킬은 그 앞의 스킬을 모두 배운 뒤에만 배울 수 있고,
//! 나머지는 언제든 배울 수 있습니다. `skill_trees` 가운데 가능한 순서의 개수를 구합니다.

use crate::prelude::*;

/// For each skill that is learnt, look whether all that it needs came earlier.
///
/// In the costs, n is the number of trees, and m the length of a string.
///
/// O(n m³) time, O(1) space.
fn check_each_need(skill: &str, skill_trees: &[String]) -> usize {
    let can_follow = |tree: &&String| {
        tree.char_indices().all(|(time, learnt)| {
            let needed = &skill[..skill.find(learnt).unwrap_or(0)];
            needed.chars().all(|need| tree[..time].contains(need))
        })
    };
    skill_trees.iter().filter(can_follow).count()
}

/// Drop the free skills, and see whether `skill` starts with what is left.
///
/// The others must come in their order with none left out, though the last ones need not
/// come at all. That is just what a prefix is, and the empty string is one too.
///
/// O(n m²) time, O(m) space.
fn prefix_of_the_order(skill: &str, skill_trees: &[String]) -> usize {
    let can_follow = |tree: &&String| {
        let ordered: String = tree
            .chars()
            .filter(|&learnt| skill.contains(learnt))
            .collect();
        skill.starts_with(&ordered)
    };
    skill_trees.iter().filter(can_follow).count()
}

fn rules(check: &mut Rules, skill: &str, skill_trees: &[String]) {
    check.letters("skill", [skill], UPPER);
    check.length("skill", skill.len(), 1..=26);
    check.distinct("skill", skill.chars());
    check.length("skill_trees", skill_trees.len(), 1..=20);
    check.letters("skill_trees[i]", skill_trees, UPPER);
    check.lengths(
        "skill_trees[i]",
        skill_trees.iter().map(String::len),
        2..=26,
    );
    check.promise(
        "no tree has a skill twice",
        "한 스킬트리에 같은 스킬이 두 번 나오지 않습니다",
        || {
            skill_trees
                .iter()
                .all(|tree| tree.chars().all(|learnt| tree.matches(learnt).count() == 1))
        },
    );
}

const EXAMPLES: &[Example] = &[(r#""CBD", ["BACDE", "CBADF", "AECB", "BDA"]"#, "2")];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""AB", ["CD"]"#,
        english: "The tree has only free skills, and so breaks no order.",
        korean: "순서와 상관없는 스킬만 있으므로 가능한 스킬트리입니다.",
    },
    Trap {
        input: r#""ABC", ["AC", "BC"]"#,
        english: "The skills are in the right order, but one that they need is missing.",
        korean: "순서는 맞지만 먼저 배워야 할 스킬이 빠져 있습니다.",
    },
    Trap {
        input: r#""A", ["AB"]"#,
        english: "The tree goes on after all the ordered skills are learnt.",
        korean: "선행 스킬을 모두 배운 뒤에도 스킬트리가 이어집니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let letters = &UPPER[..rng.one_of(&[3, 4, 6, 26])];
    let skill: String = rng.shuffled(letters.chars())[..rng.usize(1..=letters.len())]
        .iter()
        .collect();
    let tree = |_| {
        let mut tree = rng.shuffled(letters.chars());
        tree.truncate(rng.usize(2..=letters.len()));
        // Chance alone seldom keeps the order, so half of the trees are put right.
        if rng.bool() {
            let ordered = tree.iter_mut().filter(|learnt| skill.contains(**learnt));
            for (learnt, due) in ordered.zip(skill.chars()) {
                *learnt = due;
            }
        }
        tree.into_iter().collect()
    };
    let skill_trees = (0..n).map(tree).collect();
    (skill, skill_trees)
}

classic! {
    solution(skill: String, skill_trees: Vec<String>) -> usize;
    approaches: [check_each_need, prefix_of_the_order];
    size: skill_trees.len(), in 1..=20;
    shapes: [];
}

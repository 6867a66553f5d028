//! The rules of the input, and the inputs that solutions are tried on.

use super::{check_each_need, next_skill_due, prefix_of_the_order};
use crate::prelude::*;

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
        pick(
            "no tree has a skill twice",
            "한 스킬트리에 같은 스킬이 두 번 나오지 않습니다",
        ),
        || {
            skill_trees
                .iter()
                .all(|tree| tree.chars().all(|learnt| tree.matches(learnt).count() == 1))
        },
    );
}

const EXAMPLES: &[Example] = &[(r#""CBD", ["BACDE", "CBADF", "AECB", "BDA"]"#, "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""AB", ["CD"]"#,
            about: pick(
                "The tree has only free skills, and so breaks no order.",
                "순서와 상관없는 스킬만 있으므로 가능한 스킬트리입니다.",
            ),
        },
        Trap {
            input: r#""ABC", ["AC", "BC"]"#,
            about: pick(
                "The skills are in the right order, but one that they need is missing.",
                "순서는 맞지만 먼저 배워야 할 스킬이 빠져 있습니다.",
            ),
        },
        Trap {
            input: r#""A", ["AB"]"#,
            about: pick(
                "The tree goes on after all the ordered skills are learnt.",
                "선행 스킬을 모두 배운 뒤에도 스킬트리가 이어집니다.",
            ),
        },
    ]
}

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
    number: 49993;
    title: "스킬트리";
    level: 2;
    solution(skill: String, skill_trees: Vec<String>) -> usize;
    approaches: [check_each_need, next_skill_due, prefix_of_the_order];
    exam_exponent: Some(1);
    size: skill_trees.len(), in 1..=20;
    shapes: [];
}

//! # Skill trees
//!
//! Each letter is a skill. A skill of `skill` can be learnt only after all those before
//! it there, and any other at any time. Return how many of the orders in `skill_trees`
//! can be followed.

pub mod cases;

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

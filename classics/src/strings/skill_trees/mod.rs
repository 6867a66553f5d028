//! # Skill trees
//!
//! Each letter is a skill. A skill of `skill` can be learnt only after all those before
//! it there, and any other at any time. Return how many of the orders in `skill_trees`
//! can be followed.
//!
//! ## Hints
//!
//! 1. There are at most 20 trees of 26 letters, so speed is no concern. For the order
//!    `"CBD"`, why is `"AECB"` possible and `"CD"` not? Which letters make no difference?
//!
//! 2. Drop the letters that are not in `skill`. What is left must be a prefix of `skill`:
//!    for `"CBD"`, one of `""`, `"C"`, `"CB"` and `"CBD"`.
//!
//! ## Which to use
//!
//! Write `prefix-of-the-order`, which is two library calls. `next-skill-due` builds no
//! string and stops at the first fault, so it suits long input. `check-each-need` still
//! works when the needs are no single chain.

pub mod cases;

/// For each skill that is learnt, look whether all that it needs came earlier.
///
/// O(n m³) time, O(1) space, where n is the number of trees and m the longest string's
/// length.
fn check_each_need(skill: &str, skill_trees: &[String]) -> usize {
    let can_follow = |tree: &&String| {
        tree.char_indices().all(|(time, learnt)| {
            let needed = &skill[..skill.find(learnt).unwrap_or(0)];
            needed.chars().all(|need| tree[..time].contains(need))
        })
    };
    skill_trees.iter().filter(can_follow).count()
}

/// Walk along each tree, keeping track of which skill of the order is due next.
///
/// No skill comes twice, so a skill of the order that is not the one due has come too
/// early. The order is used up from its front, like a queue.
///
/// O(n m²) time, O(1) space, where n is the number of trees and m the longest string's
/// length.
fn next_skill_due(skill: &str, skill_trees: &[String]) -> usize {
    let can_follow = |tree: &&String| {
        let mut due = skill.chars();
        tree.chars()
            .all(|learnt| !skill.contains(learnt) || due.next() == Some(learnt))
    };
    skill_trees.iter().filter(can_follow).count()
}

/// Drop the free skills, and see whether `skill` starts with what is left.
///
/// The others must come in their order with none left out, though the last ones need not
/// come at all. That is just what a prefix is, and the empty string is one too.
///
/// O(n m²) time, O(m) space, where n is the number of trees and m the longest string's
/// length.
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

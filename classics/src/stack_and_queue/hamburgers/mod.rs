//! # Hamburgers
//!
//! The items of `ingredient` are piled up in order: 1 is bread, 2 vegetables and
//! 3 meat. Whenever the top four are 1, 2, 3, 1 from below, they are taken away as a
//! hamburger. Return the number of hamburgers.
//!
//! ## Hints
//!
//! 1. With up to a million ingredients, you cannot search from the start after every
//!    hamburger. When one more ingredient is added, where can a new hamburger be?
//!
//! 2. A new hamburger always ends with the ingredient that was just added. Push the
//!    ingredients on a stack, and check only the top four each time.
//!
//! ## Which to use
//!
//! Write `stack`. `search-again` reads the same ingredients again after each hamburger, and
//! can take only some thousands of them.

pub mod cases;

/// Take out the first hamburger in the list, and search again from the start.
///
/// O(n²) time, O(n) space, where n is the number of ingredients.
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
/// O(n) time, O(n) space, where n is the number of ingredients.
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

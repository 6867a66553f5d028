//! Solving a part by the same function as the whole, and taking back a choice that fails.
//!
//! When a thing is made of smaller ones of its kind, or an answer is built by one choice
//! after another. Say what one call does and when it stops. Give up a branch as soon as it
//! breaks a rule, and undo each change on the way back.

technique! {
    name: pick("recursion and backtracking", "재귀/백트래킹");
    classics: [
        fixing_brackets,
        quadtree,
        hanoi,
        n_queens,
        archery,
        banned_users,
        binary_tree_numbers,
        sheep_and_wolves,
        moving_carts,
    ];
}

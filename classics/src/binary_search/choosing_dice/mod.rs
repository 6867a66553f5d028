//! # Choosing dice
//!
//! `dice` holds the six faces of each of an even number of dice, numbered from 1. You take
//! half of them, and your opponent takes the rest. Each rolls theirs and adds up the faces.
//! The higher sum wins, and a draw is no win. Return, in ascending order, the numbers of
//! the dice that make a win likeliest. Only one choice is best.
//!
//! ## Hints
//!
//! 1. Ten dice give only 252 choices, but each has 6¹⁰ rolls, which is 60 million. How many
//!    rolls does one side have? Given your sum, what do you need to know about the other side's?
//!
//! 2. Only how many of them are smaller. List each side's 7,776 sums separately and sort the
//!    opponent's. Then a binary search counts the wins for each of yours.
//!
//! ## Which to use
//!
//! Write `sort-and-search`, which works however large the faces are. `count-the-sums` is
//! quicker here, since no sum is above 500. `every-roll` is only a check.

pub mod cases;

type Die = [usize; 6];

/// For each choice, roll all the dice in every way, and count the wins.
///
/// O(12ⁿ · n) time, O(n) space, where n is the number of dice.
fn every_roll(dice: &[Die]) -> Vec<usize> {
    let choices =
        (0..1_usize << dice.len()).filter(|choice| 2 * choice.count_ones() as usize == dice.len());
    let best = choices
        .max_by_key(|&choice| winning_rolls(dice, choice, 0, 0))
        .expect("a choice");
    (1..=dice.len())
        .filter(|number| best >> (number - 1) & 1 == 1)
        .collect()
}

/// The lowest bit of `choice` says whether the next die is mine.
fn winning_rolls(dice: &[Die], choice: usize, mine: usize, theirs: usize) -> usize {
    let Some((faces, others)) = dice.split_first() else {
        return usize::from(mine > theirs);
    };
    let wins_after = |face: &usize| match choice & 1 {
        1 => winning_rolls(others, choice >> 1, mine + face, theirs),
        _ => winning_rolls(others, choice >> 1, mine, theirs + face),
    };
    faces.iter().map(wins_after).sum()
}

/// Count the rolls that give each sum, instead of listing them.
///
/// Five dice have 7,776 rolls but at most 500 sums. Going up through my sums, a running
/// total says how many of the opponent's rolls are below.
///
/// O(2ⁿ · n · s) time, O(2ⁿ · n + s) space, where n is the number of dice and s is the
/// largest sum.
fn count_the_sums(dice: &[Die]) -> Vec<usize> {
    best_choice(dice, wins_by_counting)
}

fn wins_by_counting(mine: &[Die], theirs: &[Die]) -> usize {
    let (mut wins, mut below) = (0, 0);
    for (my_rolls, their_rolls) in rolls_by_sum(mine).iter().zip(rolls_by_sum(theirs)) {
        wins += my_rolls * below;
        below += their_rolls;
    }
    wins
}

fn rolls_by_sum(dice: &[Die]) -> Vec<usize> {
    let mut rolls = vec![1];
    for die in dice {
        // No face is above 100.
        let mut next = vec![0; rolls.len() + 100];
        for face in die {
            for (sum, count) in rolls.iter().enumerate() {
                next[sum + face] += count;
            }
        }
        rolls = next;
    }
    rolls
}

/// List each side's sums apart, and count by binary search those that each of mine beats.
///
/// The two sides roll independently, so every sum of mine meets every one of theirs. All
/// choices have equally many rolls, so the most wins is also the best chance.
///
/// O(2ⁿ · √6ⁿ · n) time, O(√6ⁿ) space, where n is the number of dice.
fn sort_and_search(dice: &[Die]) -> Vec<usize> {
    best_choice(dice, |mine, theirs| {
        let mut their_sums = all_sums(theirs);
        their_sums.sort_unstable();
        let beaten_by = |sum| their_sums.partition_point(|&other| other < sum);
        all_sums(mine).into_iter().map(beaten_by).sum()
    })
}

/// One sum for each roll, so a likelier sum is there more often.
fn all_sums(dice: &[Die]) -> Vec<usize> {
    let mut sums = vec![0];
    for die in dice {
        sums = sums
            .iter()
            .flat_map(|sum| die.map(|face| sum + face))
            .collect();
    }
    sums
}

fn best_choice(dice: &[Die], wins: fn(&[Die], &[Die]) -> usize) -> Vec<usize> {
    let best = rated_choices(dice, wins).into_iter().max();
    best.expect("a choice").1
}

/// For each way to take half of the dice, its wins and the numbers of those dice.
fn rated_choices(dice: &[Die], wins: fn(&[Die], &[Die]) -> usize) -> Vec<(usize, Vec<usize>)> {
    let faces =
        |numbers: &[usize]| -> Vec<Die> { numbers.iter().map(|number| dice[number - 1]).collect() };
    let mut rated = Vec::new();
    for choice in 0..1_usize << dice.len() {
        let (mine, theirs): (Vec<_>, Vec<_>) =
            (1..=dice.len()).partition(|number| choice >> (number - 1) & 1 == 1);
        if mine.len() == theirs.len() {
            rated.push((wins(&faces(&mine), &faces(&theirs)), mine));
        }
    }
    rated
}

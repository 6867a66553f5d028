//! # Marathon
//!
//! `participant` names everyone who started a marathon, and `completion` everyone
//! who finished, which is all but one. Runners may share a name. Return the name of
//! the one who did not finish.
//!
//! ## Hints
//!
//! 1. With 100,000 runners, searching the list for each name is too slow. If two runners
//!    share a name and only one finishes, how do the two lists differ?
//!
//! 2. Only one name appears more often among the starters than among the finishers. Count
//!    each name in a hash map.
//!
//! ## Which to use
//!
//! Write `count-names`. `sort-both` is also fast enough, and needs no map. `cross-off` is
//! too slow for 100,000 runners.

pub mod cases;

use std::collections::HashMap;

/// Cross each finisher off the list of starters, and see who is left.
///
/// O(n²) time, O(n) space, where n is the number of runners.
fn cross_off(participant: &[String], completion: &[String]) -> String {
    let mut running: Vec<&String> = participant.iter().collect();
    for name in completion {
        let place = running.iter().position(|&runner| runner == name);
        running.remove(place.expect("every finisher has started"));
    }
    running[0].clone()
}

/// Sort both lists, and find the first place where they differ.
///
/// The lists agree until the missing runner's name has run out among the finishers.
/// If they never differ, the missing name is the last.
///
/// O(n log n) time, O(n) space, where n is the number of runners.
fn sort_both(participant: &[String], completion: &[String]) -> String {
    let mut starters: Vec<&String> = participant.iter().collect();
    let mut finishers: Vec<&String> = completion.iter().collect();
    starters.sort_unstable();
    finishers.sort_unstable();
    let differs = (0..finishers.len()).find(|&place| starters[place] != finishers[place]);
    starters[differs.unwrap_or(finishers.len())].clone()
}

/// Count the finishers of each name, and find the starter for whom none is left.
///
/// Crossing off is slow only because each name is searched for, and a hash map goes
/// straight to it. A set would not do, since it forgets how many share a name.
///
/// O(n) time, O(n) space, where n is the number of runners.
fn count_names(participant: &[String], completion: &[String]) -> String {
    let mut finishers: HashMap<&String, usize> = HashMap::new();
    for name in completion {
        *finishers.entry(name).or_default() += 1;
    }
    for name in participant {
        match finishers.get_mut(name) {
            None | Some(0) => return name.clone(),
            Some(count) => *count -= 1,
        }
    }
    unreachable!("there is one starter more than there are finishers")
}

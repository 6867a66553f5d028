//! # Marathon
//!
//! `participant` names everyone who started a marathon, and `completion` everyone
//! who finished, which is all but one. Runners may share a name. Return the name of
//! the one who did not finish.

pub mod cases;

use std::collections::HashMap;

/// Cross each finisher off the list of starters, and see who is left.
///
/// O(n²) time, O(n) space.
fn cross_off(participant: &[String], completion: &[String]) -> String {
    let mut running: Vec<&String> = participant.iter().collect();
    for name in completion {
        let place = running.iter().position(|&runner| runner == name);
        running.remove(place.expect("every finisher has started"));
    }
    running[0].clone()
}

/// Count the finishers of each name, and find the starter for whom none is left.
///
/// Crossing off is slow only because each name is searched for, and a hash map goes
/// straight to it. A set would not do, since it forgets how many share a name.
///
/// O(n) time, O(n) space.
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

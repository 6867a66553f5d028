//! # Running race
//!
//! `players` names the runners from first to last. Each name in `callings` is a
//! runner who has just passed the one directly ahead. Return the names from first
//! to last after all the calls.
//!
//! ## Hints
//!
//! 1. There can be a million calls among 50,000 runners, so a call has no time to read the
//!    whole field. How many runners change places in one call, and which part of the work
//!    is slow?
//!
//! 2. Only finding the called runner is slow. Keep a hash map from name to place beside the
//!    list, and update both for the two runners who swap.
//!
//! ## Which to use
//!
//! Write `look-up-places`. `search-the-field` makes the same swaps, but may compare 50
//! billion names to find where.

pub mod cases;

use std::collections::HashMap;

/// Search the field for each name that is called.
///
/// O(n · m) time, O(n) space, where n is the number of runners and m of calls.
fn search_the_field(players: &[String], callings: &[String]) -> Vec<String> {
    let mut field = players.to_vec();
    for name in callings {
        let place = field.iter().position(|runner| runner == name);
        let place = place.expect("a runner");
        field.swap(place - 1, place);
    }
    field
}

/// Keep a map from name to place beside the list from place to name.
///
/// The map finds the runner who is called, and the list the one who is passed. A
/// call moves both runners, so both change in the map as well as in the list.
///
/// O(n + m) time, O(n) space, where n is the number of runners and m of calls.
fn look_up_places(players: &[String], callings: &[String]) -> Vec<String> {
    let mut field: Vec<&String> = players.iter().collect();
    let mut places: HashMap<&String, usize> = players.iter().zip(0..).collect();
    for name in callings {
        let place = places[name];
        places.insert(name, place - 1);
        places.insert(field[place - 1], place);
        field.swap(place - 1, place);
    }
    field.into_iter().cloned().collect()
}

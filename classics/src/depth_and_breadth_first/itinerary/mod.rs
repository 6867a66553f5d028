//! # Itinerary
//!
//! Each row `[from, to]` of `tickets` is one flight. A journey starts at `ICN` and
//! uses every ticket once. Return the airports of such a journey in order. If there
//! are several, return the one that comes first alphabetically.
//!
//! ## Hints
//!
//! 1. There can be 10,000 airports, so you cannot list every journey. Suppose that you
//!    always take the flight that comes first alphabetically, and get stuck with tickets
//!    left. Where in the journey must that airport be?
//!
//! 2. The airport where you get stuck is the end of the journey. Write it down, step back,
//!    and go on with the tickets that are left; then reverse what you wrote. This
//!    depth-first search is Hierholzer's method for an Euler path.
//!
//! ## Which to use
//!
//! Write `hierholzer`, which is short and uses each ticket once. `backtracking` is easier
//! to think of and will do for a few tickets, but it can take exponential time to back out
//! of a wrong flight.

pub mod cases;

use std::collections::HashMap;

/// Try the flights in alphabetical order, and take one back at a dead end.
///
/// The first journey that uses every ticket is then the first alphabetically.
///
/// O(n!) time, O(n²) space, where n is the number of tickets.
fn backtracking(tickets: &[[String; 2]]) -> Vec<String> {
    let mut unused: Vec<&[String; 2]> = tickets.iter().collect();
    unused.sort();
    journey_from("ICN", &unused).expect("there is a journey")
}

fn journey_from(airport: &str, unused: &[&[String; 2]]) -> Option<Vec<String>> {
    if unused.is_empty() {
        return Some(vec![airport.to_owned()]);
    }
    for ticket in (0..unused.len()).filter(|&ticket| unused[ticket][0] == airport) {
        let mut rest = unused.to_vec();
        let [_, to] = rest.remove(ticket);
        if let Some(mut journey) = journey_from(to, &rest) {
            journey.insert(0, airport.to_owned());
            return Some(journey);
        }
    }
    None
}

/// Always take the first flight, and write the journey from its end: Hierholzer's method.
///
/// An airport with no flight left can only be the end of what remains to be planned.
/// So instead of undoing the flight to it, fix it as the end, and step back. Any
/// flights that are left there make a round trip, which is fitted in before that
/// end. No ticket is tried twice.
///
/// O(n log n) time, O(n) space, where n is the number of tickets.
fn hierholzer(tickets: &[[String; 2]]) -> Vec<String> {
    let mut flights: HashMap<&str, Vec<&str>> = HashMap::new();
    for [from, to] in tickets {
        flights.entry(from).or_default().push(to);
    }
    for destinations in flights.values_mut() {
        // Backwards, so that `pop` gives the first.
        destinations.sort_unstable_by(|a, b| b.cmp(a));
    }
    let mut journey = Vec::new();
    let mut trail = vec!["ICN"];
    while let Some(&airport) = trail.last() {
        match flights.get_mut(airport).and_then(Vec::pop) {
            Some(next) => trail.push(next),
            None => journey.extend(trail.pop().map(String::from)),
        }
    }
    journey.reverse();
    journey
}

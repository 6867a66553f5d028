//! # Base stations
//!
//! Buildings 1 to `n` stand in a row, and those in `stations` have a station. A station
//! reaches `w` buildings to each side. Return the fewest stations to add so that every
//! building is reached.
//!
//! ## Hints
//!
//! 1. There can be 200,000,000 buildings, too many to look at one by one, but at most
//!    10,000 stations. If 6 buildings in a row are not reached and `w` is 2, how many
//!    stations do they need?
//!
//! 2. A station reaches 2w + 1 buildings, and is best placed so that none of that overlaps.
//!    Work out the length of each dark stretch from `stations`, and divide it by 2w + 1,
//!    rounding up.
//!
//! ## Which to use
//!
//! Write `divide-the-gaps`. `hop-along` needs no rounding, but takes a step for each new
//! station, and there can be 66 million. `building-by-building` needs an array as long as
//! the row, and is there to check the other two.

pub mod cases;

/// Mark the buildings that are reached, and add a station for each that is still dark.
///
/// The new station stands w buildings beyond the dark one, as far ahead as still reaches
/// it. From there it reaches every dark building that a nearer one would.
///
/// O(n + s · w) time, O(n + w) space, where there are n buildings and s stations.
fn building_by_building(buildings: usize, stations: &[usize], w: usize) -> usize {
    let mut is_reached = vec![false; buildings + 2 * w + 1];
    for &station in stations {
        is_reached[station.saturating_sub(w)..=station + w].fill(true);
    }
    let mut added = 0;
    for building in 1..=buildings {
        if !is_reached[building] {
            is_reached[building..=building + 2 * w].fill(true);
            added += 1;
        }
    }
    added
}

/// Hop along the row, over the whole reach of one station at a time.
///
/// If the next old station reaches the present building, go on from the end of its reach.
/// If not, add a station whose reach starts here. No array is needed, but each new
/// station still takes a step.
///
/// O(n / w + s) time, O(1) space, where there are n buildings and s stations.
fn hop_along(buildings: usize, stations: &[usize], w: usize) -> usize {
    let (mut building, mut next) = (1, 0);
    let mut added = 0;
    while building <= buildings {
        if next < stations.len() && stations[next] <= building + w {
            building = stations[next] + w + 1;
            next += 1;
        } else {
            building += 2 * w + 1;
            added += 1;
        }
    }
    added
}

/// Divide each dark stretch by the 2w + 1 buildings that a station reaches.
///
/// Between two stretches lies the whole reach of a station, so no new one serves both.
/// That leaves one division for each, rounded up, however long the row is. A station
/// that is imagined just out of reach of the last building ends the last stretch.
///
/// O(s) time, O(1) space, where s is the number of stations that are there already.
fn divide_the_gaps(buildings: usize, stations: &[usize], w: usize) -> usize {
    let mut first_dark = 1;
    let mut added = 0;
    for &station in stations.iter().chain(&[buildings + w + 1]) {
        let dark = station.saturating_sub(first_dark + w);
        added += dark.div_ceil(2 * w + 1);
        first_dark = station + w + 1;
    }
    added
}

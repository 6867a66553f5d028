//! # Base stations
//!
//! Buildings 1 to `n` stand in a row, and those in `stations` have a station. A station
//! reaches `w` buildings to each side. Return the fewest stations to add so that every
//! building is reached.

pub mod cases;

/// Walk along the row, and serve each dark building from as far ahead as can be.
///
/// That station reaches every dark building that a nearer one would.
///
/// O(buildings + stations · w) time, O(buildings) space.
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

/// Divide each dark stretch by the 2w + 1 buildings that a station reaches.
///
/// Between two stretches lies the whole reach of a station, so no new one serves both.
/// That leaves one division for each, rounded up, however long the row is. A station
/// that is imagined just out of reach of the last building ends the last stretch.
///
/// O(stations) time, O(1) space.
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

//! # Speed cameras
//!
//! Each row of `routes` is where one car enters a motorway and where it leaves. A
//! camera sees every car whose route includes its place, even at an end. Return the
//! fewest cameras that see all the cars.
//!
//! ## Hints
//!
//! 1. With up to 10,000 cars, you cannot try every placing of cameras. Each car needs a
//!    camera somewhere on its route. For which car can you tell the best place right away?
//!
//! 2. The car that leaves first needs a camera, and its exit is the place that sees the
//!    most others too. Sort by exit, and greedily put a camera at the exit of each car that
//!    is not yet seen.
//!
//! ## Which to use
//!
//! Write `earliest-exit`. `shrinking-overlap` is as fast, and suits routes that come sorted
//! by entrance, but has one more update to forget. `every-placing` is there to check that
//! the greedy choice is right.

pub mod cases;

/// Try every set of entrances as the cameras' places.
///
/// A camera can slide back to the nearest entrance without losing a car.
///
/// O(2ⁿ · n²) time, O(n) space, where n is the number of cars.
fn every_placing(routes: &[[i64; 2]]) -> usize {
    let mut fewest = routes.len();
    for chosen in 0..1_usize << routes.len() {
        let cars = (0..routes.len()).filter(|car| chosen >> car & 1 == 1);
        let cameras: Vec<i64> = cars.map(|car| routes[car][0]).collect();
        let is_seen = |&[entrance, exit]: &[i64; 2]| {
            cameras
                .iter()
                .any(|camera| (entrance..=exit).contains(camera))
        };
        if routes.iter().all(is_seen) {
            fewest = fewest.min(cameras.len());
        }
    }
    fewest
}

/// Sort by entrance, and let cars share a camera for as long as all their routes overlap.
///
/// The overlap ends at the earliest exit among them. A car that enters after that needs a
/// new camera. All later cars enter later still, so the old camera can be forgotten.
///
/// O(n log n) time, O(n) space, where n is the number of cars.
fn shrinking_overlap(routes: &[[i64; 2]]) -> usize {
    let mut routes = routes.to_vec();
    routes.sort_unstable_by_key(|&[entrance, _]| entrance);
    let mut cameras = 0;
    let mut overlap_end = i64::MIN;
    for [entrance, exit] in routes {
        if entrance > overlap_end {
            overlap_end = exit;
            cameras += 1;
        } else {
            overlap_end = overlap_end.min(exit);
        }
    }
    cameras
}

/// Sort by exit, and put a camera at the exit of each car that is not yet seen.
///
/// That car needs a camera at or before its exit. No unseen car leaves earlier, so moving
/// the camera forward to the exit loses none and may gain some. No camera so far is
/// beyond the next car's exit, so if any of them sees that car, the latest does.
///
/// O(n log n) time, O(n) space, where n is the number of cars.
fn earliest_exit(routes: &[[i64; 2]]) -> usize {
    let mut routes = routes.to_vec();
    routes.sort_unstable_by_key(|&[_, exit]| exit);
    let mut cameras = 0;
    let mut latest_camera = i64::MIN;
    for [entrance, exit] in routes {
        if entrance > latest_camera {
            latest_camera = exit;
            cameras += 1;
        }
    }
    cameras
}

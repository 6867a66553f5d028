//! # Speed cameras
//!
//! Each row of `routes` is where one car enters a motorway and where it leaves. A
//! camera sees every car whose route includes its place, even at an end. Return the
//! fewest cameras that see all the cars.

pub mod cases;

/// Try every set of entrances as the cameras' places.
///
/// A camera can slide back to the nearest entrance without losing a car.
///
/// O(2ⁿ · n²) time, O(n) space.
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

/// Put a camera where the first unseen car leaves.
///
/// That car needs a camera at or before its exit. No unseen car leaves earlier, so
/// moving the camera forward to the exit loses none and may gain some. Taking the
/// cars in order of exit, only the latest camera can see the next one.
///
/// O(n log n) time, O(n) space.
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

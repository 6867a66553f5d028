//! # 42884 · 단속카메라 · level 3 · efficiency tests
//!
//! Each row of `routes` is where one car enters a motorway and where it leaves. A
//! camera sees every car whose route includes its place, even at an end. Return the
//! fewest cameras that see all the cars.
//!
//! `routes`의 각 행은 차 한 대가 고속도로에 들어온 지점과 나간 지점입니다. 카메라는 양 끝을
//! 포함해 그 지점을 지나는 차를 모두 찍습니다. 모든 차를 찍는 데 필요한 카메라의 최소
//! 개수를 구합니다.

use crate::prelude::*;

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

fn rules(check: &mut Rules, routes: &[[i64; 2]]) {
    check.length("routes", routes.len(), 1..=10_000);
    check.each("routes[i][j]", routes.iter().flatten(), -30_000..=30_000);
    check.assume(
        "no car leaves before it enters",
        "진입 지점은 진출 지점보다 크지 않습니다",
        || routes.iter().all(|[entrance, exit]| entrance <= exit),
    );
}

const EXAMPLES: &[Example] = &[("[[-20, -15], [-14, -5], [-18, -13], [-5, -3]]", "2")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[0, 1], [1, 2]]",
        english: "One car leaves just where the other enters, and a camera there sees both.",
        korean: "한 차가 나가는 지점에서 다른 차가 들어오므로 그곳의 카메라 한 대로 충분합니다.",
    },
    Trap {
        input: "[[0, 9], [1, 2], [3, 4]]",
        english: "A long route holds two short ones that do not meet each other.",
        korean: "긴 경로 하나 안에 서로 겹치지 않는 짧은 경로가 두 개 있습니다.",
    },
    Trap {
        input: "[[-30000, -29999]]",
        english: "A car enters at the lowest place, so -30000 cannot stand for no camera yet.",
        korean: "가장 작은 지점에서 들어오는 차가 있으므로 -30000을 카메라가 없다는 뜻으로 쓸 수 없습니다.",
    },
    Trap {
        input: "[[-30000, 30000], [30000, 30000]]",
        english: "One route is the whole motorway, and the other is only its highest place.",
        korean: "한 차는 고속도로 전체를 달리고, 다른 차는 맨 끝 지점에서 들어왔다가 바로 나갑니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let reach = i64::try_from(rng.ceiling(n, 30_000)).expect("at most 30,000");
    let longest = rng.one_of(&[2, reach / 2 + 1, 2 * reach]);
    let route = |_| {
        let entrance = rng.i64(-reach..reach);
        [entrance, reach.min(entrance + rng.i64(0..=longest))]
    };
    (0..n).map(route).collect()
}

/// No two routes meet, so every car needs a camera.
fn apart(n: usize, rng: &mut Rng) -> Input {
    let entrances = (-30_000..).step_by(6).take(n);
    rng.shuffled(entrances.map(|entrance| [entrance, entrance + 5]))
}

classic! {
    solution(routes: Vec<[i64; 2]>) -> usize;
    approaches: [every_placing if routes.len() <= 10, earliest_exit];
    size: routes.len(), in 1..=10_000;
    shapes: [apart];
}

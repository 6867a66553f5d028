//! The rules of the input, and the inputs that solutions are tried on.

use super::{earliest_exit, every_placing, shrinking_overlap};
use crate::prelude::*;

fn rules(check: &mut Rules, routes: &[[i64; 2]]) {
    check.length("routes", routes.len(), 1..=10_000);
    check.each("routes[i][j]", routes.iter().flatten(), -30_000..=30_000);
    check.assume(
        pick(
            "no car leaves before it enters",
            "진입 지점은 진출 지점보다 크지 않습니다",
        ),
        || routes.iter().all(|[entrance, exit]| entrance <= exit),
    );
}

const EXAMPLES: &[Example] = &[("[[-20, -15], [-14, -5], [-18, -13], [-5, -3]]", "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0, 1], [1, 2]]",
            about: pick(
                "One car leaves just where the other enters, and a camera there sees both.",
                "한 차가 나가는 지점에서 다른 차가 들어오므로 그곳의 카메라 한 대로 충분합니다.",
            ),
        },
        Trap {
            input: "[[0, 9], [1, 2], [3, 4]]",
            about: pick(
                "A long route holds two short ones that do not meet each other.",
                "긴 경로 하나 안에 서로 겹치지 않는 짧은 경로가 두 개 있습니다.",
            ),
        },
        Trap {
            input: "[[-30000, -29999]]",
            about: pick(
                "A car enters at the lowest place, so -30000 cannot stand for no camera yet.",
                "가장 작은 지점에서 들어오는 차가 있으므로 -30000을 카메라가 없다는 뜻으로 쓸 수 없습니다.",
            ),
        },
        Trap {
            input: "[[-30000, 30000], [30000, 30000]]",
            about: pick(
                "One route is the whole motorway, and the other is only its highest place.",
                "한 차는 고속도로 전체를 달리고, 다른 차는 맨 끝 지점에서 들어왔다가 바로 나갑니다.",
            ),
        },
    ]
}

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
    number: 42884;
    title: "단속카메라";
    level: 3;
    has_efficiency_tests: true;
    solution(routes: Vec<[i64; 2]>) -> usize;
    approaches: [every_placing if routes.len() <= 10, shrinking_overlap, earliest_exit];
    exam_exponent: Some(1);
    size: routes.len(), in 1..=10_000;
    shapes: [apart];
}

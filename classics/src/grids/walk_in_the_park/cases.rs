//! The rules of the input, and the inputs that solutions are tried on.

use super::{trial_walk, whole_stretch};
use crate::prelude::*;

fn rules(check: &mut Rules, park: &[String], routes: &[String]) {
    check.length("park", park.len(), 3..=50);
    check.letters("park[i]", park, "SOX");
    check.lengths("park[i]", park.iter().map(String::len), 3..=50);
    check.promise(
        pick("park is a rectangle", "park는 직사각형입니다"),
        || park.iter().all(|row| row.len() == park[0].len()),
    );
    check.promise(
        pick("there is exactly one S", "S는 정확히 하나 있습니다"),
        || park.concat().matches('S').count() == 1,
    );
    check.length("routes", routes.len(), 1..=50);
    check.promise(
        pick(
            "routes[i] is N, S, W or E, a space, and a number from 1 to 9",
            "routes[i]는 N, S, W, E 중 하나와 1 이상 9 이하의 수를 공백 하나로 이은 것입니다",
        ),
        || {
            routes.iter().all(|route| {
                matches!(
                    route.as_bytes(),
                    [b'N' | b'S' | b'W' | b'E', b' ', b'1'..=b'9']
                )
            })
        },
    );
}

const EXAMPLES: &[Example] = &[
    (r#"["SOO", "OOO", "OOO"], ["E 2", "S 2", "W 1"]"#, "[2, 1]"),
    (r#"["SOO", "OXX", "OOO"], ["E 2", "S 2", "W 1"]"#, "[0, 1]"),
    (
        r#"["OSO", "OOO", "OXO", "OOO"], ["E 2", "S 3", "W 1"]"#,
        "[0, 0]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["XOX", "OOO", "XOS"], ["N 2", "W 2"]"#,
            about: pick(
                "Going north and going west, only the last square of the route is an obstacle.",
                "북쪽으로 갈 때도 서쪽으로 갈 때도 마지막 칸에만 장애물이 있습니다.",
            ),
        },
        Trap {
            input: r#"["OOO", "OSO", "OOO"], ["N 2", "W 2"]"#,
            about: pick(
                "The routes end one square outside the park, at row -1 and at column -1.",
                "두 명령 모두 공원을 한 칸 벗어나서, 각각 -1행과 -1열에서 끝납니다.",
            ),
        },
        Trap {
            input: r#"["SOOOO", "OOOOO", "OOOOO"], ["E 4", "S 3"]"#,
            about: pick(
                "The park is wider than it is high, so four squares east fit, but three south do not.",
                "공원이 가로로 길어서 동쪽으로 4칸은 갈 수 있지만 남쪽으로 3칸은 갈 수 없습니다.",
            ),
        },
        Trap {
            input: r#"["OSO", "OOO", "OOO"], ["E 1", "W 2"]"#,
            about: pick(
                "The second route passes over the start.",
                "두 번째 명령에서 시작 지점을 다시 지납니다.",
            ),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(3..=n);
    let (height, width) = rng.either_order(n, other);
    let mix = rng.one_of(&["O", "OOX", "OOOOX", "OOOOOOOOOX"]);
    let mut squares = rng.word(height * width, mix);
    let start = rng.usize(..squares.len());
    squares.replace_range(start..=start, "S");
    let park = (0..height).map(|y| squares[y * width..][..width].into());

    let most = rng.one_of(&[2, 5, n, n, 50]);
    let longest = rng.one_of(&[2, n / 2 + 1, n, 9]).min(9);
    let routes = (0..rng.usize(1..=most))
        .map(|_| format!("{} {}", rng.word(1, "NSWE"), rng.usize(1..=longest)));
    (park.collect(), routes.collect())
}

/// The most routes, which lead from one corner to the opposite one and press on there.
fn corner_to_corner(n: usize, _: &mut Rng) -> Input {
    let mut park = vec!["O".repeat(n); n];
    park[0].replace_range(..1, "S");
    let routes = ["E 9", "S 9", "E 1", "S 1"].into_iter().cycle().take(50);
    (park, routes.map(String::from).collect())
}

classic! {
    number: 172_928;
    title: "공원 산책";
    level: 1;
    solution(park: Vec<String>, routes: Vec<String>) -> [usize; 2];
    approaches: [whole_stretch, trial_walk];
    exam_exponent: Some(2);
    size: park.len().max(park[0].len()), in 3..=50;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [corner_to_corner];
}

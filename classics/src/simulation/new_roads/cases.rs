//! The rules of the input, and the inputs that solutions are tried on.

use super::{draw_at_double_size, mark_both_ends, set_of_roads};
use crate::prelude::*;

fn rules(check: &mut Rules, dirs: &str) {
    check.letters("dirs", [dirs], "UDRL");
    check.length("dirs", dirs.len(), 1..=500);
}

const EXAMPLES: &[Example] = &[(r#""ULURRDLLU""#, "7"), (r#""LULLLLLLU""#, "7")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""UD""#,
            about: pick(
                "The same road is walked there and back.",
                "같은 길을 갔다가 되돌아옵니다.",
            ),
        },
        Trap {
            input: r#""URDL""#,
            about: pick(
                "The last road is new, though both of its ends have been visited.",
                "마지막 길은 양 끝을 이미 방문했지만 처음 걷는 길입니다.",
            ),
        },
        Trap {
            input: r#""RRRRRRL""#,
            about: pick(
                "The ignored step neither counts as a road nor moves the walker.",
                "무시된 명령은 길로 세지 않고 위치도 바꾸지 않습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Long straights reach the edges and the corners.
    let longest = rng.one_of(&[1, 3, 7, 11]);
    let mut dirs = String::new();
    while dirs.len() < n {
        dirs += &rng.word(1, "UDRL").repeat(rng.usize(1..=longest));
    }
    dirs.truncate(n);
    dirs
}

/// Goes to a corner, and then along every row and every column: all 220 roads.
fn every_road(n: usize, _: &mut Rng) -> Input {
    let two_rows = "R".repeat(10) + "U" + &"L".repeat(10) + "U";
    let two_columns = "D".repeat(10) + "R" + &"U".repeat(10) + "R";
    let tour = "LD".repeat(5) + &two_rows.repeat(6) + &two_columns.repeat(6);
    tour.chars().cycle().take(n).collect()
}

classic! {
    number: 49994;
    title: "방문 길이";
    level: 2;
    solution(dirs: String) -> usize;
    approaches: [draw_at_double_size, mark_both_ends, set_of_roads];
    exam_exponent: Some(1);
    size: dirs.len(), in 1..=500;
    shapes: [every_road];
}

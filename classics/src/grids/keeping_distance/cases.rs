//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_the_neighbours, every_pair, search_two_steps};
use crate::prelude::*;

fn rules(check: &mut Rules, places: &[Vec<String>]) {
    check.promise("places.length = 5", || places.len() == 5);
    check.promise("places[i].length = 5", || {
        places.iter().all(|room| room.len() == 5)
    });
    check.letters("places[i][j]", places.iter().flatten(), "POX");
    check.promise("places[i][j].length = 5", || {
        places.iter().flatten().all(|row| row.len() == 5)
    });
}

const EXAMPLES: &[Example] = &[(
    r#"[["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"], ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"], ["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"], ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"], ["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"]]"#,
    "[1, 0, 1, 1, 1]",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[["PXOOO", "OPOOO", "OOOOO", "OOOOO", "OOOOO"], ["POOOO", "XPOOO", "OOOOO", "OOOOO", "OOOOO"], ["XPOOO", "POOOO", "OOOOO", "OOOOO", "OOOOO"], ["OPOOO", "PXOOO", "OOOOO", "OOOOO", "OOOOO"], ["XPOOO", "PXOOO", "OOOOO", "OOOOO", "OOOOO"]]"#,
            about: pick(
                "Two people sit diagonally in each room, and only the last has partitions on both squares between them.",
                "대기실마다 두 사람이 대각선으로 앉아 있고, 사이의 두 칸이 모두 파티션인 곳은 마지막 대기실뿐입니다.",
            ),
        },
        Trap {
            input: r#"[["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOPP"], ["OOOOO", "OOOOO", "OOOOO", "OOOOP", "OOOOP"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOPOP"], ["OOOOO", "OOOOO", "OOOOP", "OOOOO", "OOOOP"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOPXP"]]"#,
            about: pick(
                "The people are one or two squares apart in a line, in the last row or the last column.",
                "마지막 행이나 마지막 열에서 두 사람이 한 칸 또는 두 칸 거리로 앉아 있습니다.",
            ),
        },
        Trap {
            input: r#"[["POOPO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["POOOO", "OOPOO", "OOOOO", "OOOOO", "OOOOO"], ["POOOP", "OOOOO", "OOOOO", "OOOOO", "POOOP"], ["OOOOO", "OOOOO", "OOPOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]]"#,
            about: pick(
                "There is no partition, but people are three or more steps apart, alone or absent.",
                "파티션은 없지만 사람 사이의 거리가 3 이상이거나, 사람이 한 명 이하입니다.",
            ),
        },
    ]
}

/// Here n is the number of people in the fullest room.
fn random(n: usize, rng: &mut Rng) -> Input {
    let mut crowds = rng.list(4, 0..=n);
    crowds.insert(rng.usize(0..=4), n);
    crowds.into_iter().map(|people| room(people, rng)).collect()
}

/// Most rooms are safe or one partition short of it, so that a single pair decides.
fn room(people: usize, rng: &mut Rng) -> Vec<String> {
    let touching = |seats: &[usize], square: usize| {
        let steps = |seat: usize| (seat / 5).abs_diff(square / 5) + (seat % 5).abs_diff(square % 5);
        seats.iter().filter(|&&seat| steps(seat) == 1).count()
    };
    let mut free = rng.shuffled(0..25);
    let mut seats = Vec::new();
    for _ in 0..people {
        let apart = free
            .iter()
            .position(|&square| touching(&seats, square) == 0);
        seats.push(free.remove(apart.filter(|_| !rng.one_in(8)).unwrap_or(0)));
    }
    let furniture = rng.one_of(&["O", "OOOX", "OX", "OXXX"]);
    let mut squares = rng.word(25, furniture);
    for &seat in &seats {
        squares.replace_range(seat..=seat, "P");
    }
    let mut is_careless = rng.one_in(3);
    for square in free
        .into_iter()
        .filter(|&square| touching(&seats, square) >= 2)
    {
        squares.replace_range(square..=square, if is_careless { "O" } else { "X" });
        is_careless = false;
    }
    (0..5).map(|y| squares[5 * y..][..5].into()).collect()
}

fn fullest_room(places: &[Vec<String>]) -> usize {
    let crowds = places.iter().map(|room| room.concat().matches('P').count());
    crowds.max().unwrap_or(0)
}

classic! {
    number: 81302;
    title: "거리두기 확인하기";
    level: 2;
    solution(places: Vec<Vec<String>>) -> Vec<usize>;
    approaches: [every_pair, search_two_steps, count_the_neighbours];
    exam_exponent: Some(1);
    size: fullest_room(places), in 1..=25;
    size_name: pick("people in the fullest room", "가장 붐비는 대기실의 사람 수");
    shapes: [];
    draws: |n| if n <= 6 { 200 } else { 40 };
}

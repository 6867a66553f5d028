//! Wrong solutions that people write, each reduced to its one fault.

use problem_spec::Mistake;

use crate::{
    Game, Spec,
    cases::case,
    throw::{Throw, score},
};

pub const ALL: &[Mistake<Spec>] = &[
    Mistake {
        name: "ten-read-as-zero",
        hint: "A score can have two digits: read 10 as one number.",
        exposed_by: || case("10S1S1S", 12),
        solve: ten_read_as_zero,
    },
    Mistake {
        name: "option-after-ten-dropped",
        hint: "A throw such as 10S* has four characters: keep its option.",
        exposed_by: || case("0S0S10S*", 20),
        solve: option_after_ten_dropped,
    },
    Mistake {
        name: "ten-adds-a-zero-throw",
        hint: "After reading 10, skip its 0, or it becomes a throw of its own.",
        exposed_by: || case("10S#1S1S", -8),
        solve: ten_adds_a_zero_throw,
    },
    Mistake {
        name: "star-reaches-two-back",
        hint: "A star doubles one earlier throw only: keep the throws apart.",
        exposed_by: || case("1S1S*1S*", 8),
        solve: star_reaches_two_back,
    },
    Mistake {
        name: "star-adds-raw-points",
        hint: "A star doubles the previous throw's value, bonus and option included.",
        exposed_by: || case("1S2D3T*", 63),
        solve: star_adds_raw_points,
    },
];

fn ten_read_as_zero(game: &Game) -> i32 {
    score(&game.throws().map(|throw| Throw {
        points: throw.points % 10,
        ..throw
    }))
}

fn option_after_ten_dropped(game: &Game) -> i32 {
    score(&game.throws().map(|throw| Throw {
        option: throw.option.filter(|_| throw.points < 10),
        ..throw
    }))
}

fn ten_adds_a_zero_throw(game: &Game) -> i32 {
    let mut throws = Vec::new();
    for throw in game.throws() {
        if throw.points == 10 {
            throws.push(Throw {
                option: None,
                ..throw
            });
            throws.push(Throw { points: 0, ..throw });
        } else {
            throws.push(throw);
        }
    }
    score(&throws)
}

fn star_reaches_two_back(game: &Game) -> i32 {
    let mut values = Vec::new();
    for throw in game.throws() {
        let fused = values.pop_if(|_| throw.is_starred()).unwrap_or(0);
        values.push(2 * fused + throw.value());
    }
    values.iter().sum()
}

fn star_adds_raw_points(game: &Game) -> i32 {
    let mut total = 0;
    let mut previous_points = 0;
    for throw in game.throws() {
        total += throw.value();
        if throw.is_starred() {
            total += previous_points;
        }
        previous_points = throw.points;
    }
    total
}

//! The rules of the input, and the inputs that solutions are tried on.

use super::{all_or_none, every_filling};
use crate::prelude::*;

fn rules(check: &mut Rules, lottos: &[usize], win_nums: &[usize]) {
    check.promise(
        pick(
            "lottos and win_nums have 6 numbers each",
            "lottos와 win_nums의 길이는 6입니다",
        ),
        || lottos.len() == 6 && win_nums.len() == 6,
    );
    check.each("lottos[i]", lottos, 0..=45);
    check.promise(
        pick(
            "lottos has no repeats other than 0",
            "lottos에는 0 말고는 중복이 없습니다",
        ),
        || (0..6).all(|index| lottos[index] == 0 || !lottos[..index].contains(&lottos[index])),
    );
    check.each("win_nums[i]", win_nums, 1..=45);
    check.distinct("win_nums", win_nums);
}

const EXAMPLES: &[Example] = &[
    ("[44, 1, 0, 0, 31, 25], [31, 10, 45, 1, 6, 19]", "[3, 5]"),
    ("[0, 0, 0, 0, 0, 0], [38, 19, 20, 40, 15, 25]", "[1, 6]"),
    ("[45, 4, 35, 20, 3, 9], [20, 9, 3, 45, 4, 35]", "[1, 1]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]",
            about: pick(
                "Every number can be read and none matches, so even the best rank is the last.",
                "모든 번호를 알아볼 수 있고 하나도 맞지 않아서 최고 순위도 6등입니다.",
            ),
        },
        Trap {
            input: "[0, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]",
            about: pick(
                "There is one match at best and none at worst, and both take the same rank.",
                "많으면 1개, 적으면 0개가 맞는데 두 경우의 순위가 같습니다.",
            ),
        },
        Trap {
            input: "[0, 0, 0, 0, 0, 45], [45, 1, 2, 3, 4, 5]",
            about: pick(
                "Five numbers are 0, and the only other is a match with the highest number, 45.",
                "0이 다섯 개이고, 하나 남은 번호는 가장 큰 번호인 45이며 당첨 번호입니다.",
            ),
        },
    ]
}

fn readable(lottos: &[usize]) -> usize {
    lottos.iter().filter(|&&number| number != 0).count()
}

/// Here n is how many numbers can be read. The ticket with none is among the examples.
fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[12, 45, 45]);
    let numbers = rng.distinct(12, 1..=highest);
    let (winners, losers) = numbers.split_at(6);
    let matches = rng.usize(0..=n);
    let mut ticket = [&winners[..matches], &losers[..n - matches]].concat();
    ticket.resize(6, 0);
    (rng.shuffled(ticket), rng.shuffled(winners.to_vec()))
}

classic! {
    number: 77484;
    title: "로또의 최고 순위와 최저 순위";
    level: 1;
    solution(lottos: Vec<usize>, win_nums: Vec<usize>) -> [usize; 2];
    approaches: [every_filling if readable(lottos) >= 2, all_or_none];
    exam_exponent: Some(1);
    size: readable(lottos), in 1..=6;
    size_name: pick("readable numbers", "알아볼 수 있는 번호의 개수");
    shapes: [];
}

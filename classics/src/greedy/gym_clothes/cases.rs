//! The rules of the input, and the inputs that solutions are tried on.

use super::{borrow_from_below, every_loan};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, lost: &[usize], reserve: &[usize]) {
    check.value("n", n, 2..=30);
    for (name, students) in [("lost", lost), ("reserve", reserve)] {
        check.length(name, students.len(), up_to("n", 1..=n));
        check.each(&format!("{name}[i]"), students, up_to("n", 1..=n));
        check.distinct(name, students);
    }
}

const EXAMPLES: &[Example] = &[
    ("5, [2, 4], [1, 3, 5]", "5"),
    ("5, [2, 4], [3]", "4"),
    ("3, [3], [1]", "2"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, [1, 2], [2, 3]",
            about: pick(
                "Student 2 is in both lists, and so neither lends nor borrows.",
                "2번 학생은 두 목록에 모두 있으므로 빌려주지도 빌리지도 않습니다.",
            ),
        },
        Trap {
            input: "2, [1, 2], [1, 2]",
            about: pick(
                "Two students in a row are in both lists, and removing from a list while looping over it skips the second.",
                "두 목록에 모두 있는 학생이 연달아 나오므로, 리스트를 순회하면서 원소를 지우면 둘째 학생을 건너뜁니다.",
            ),
        },
        Trap {
            input: "5, [4, 2], [3, 5]",
            about: pick(
                "The list `lost` is not sorted, and serving student 4 first takes the only spare that student 2 can reach.",
                "`lost`가 정렬되어 있지 않아서, 4번 학생이 먼저 빌리면 2번 학생이 빌릴 여벌이 없어집니다.",
            ),
        },
        Trap {
            input: "4, [2, 4], [3, 1]",
            about: pick(
                "Student 2 must borrow from below, though `reserve` names student 3 first.",
                "`reserve`에는 3번이 먼저 나오지만, 2번 학생은 1번 학생에게 빌려야 합니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let (lost, reserve) = match rng.usize(..4) {
        // The order of the loans matters most where nobody is in both lists.
        0 => {
            let students = rng.shuffled(1..=n);
            let (first, second) = students.split_at(n / 2);
            (first.to_vec(), second.to_vec())
        }
        // A few neighbours take turns. A set may put 8 before 7, and text 10 before 9.
        1 => {
            let first = rng.usize(1..n);
            let last = rng.usize(first + 1..=n.min(first + 5));
            let lost_parity = rng.usize(..2);
            let row = rng.shuffled(first..=last).into_iter();
            row.partition(|student| student % 2 == lost_parity)
        }
        _ => {
            let (robbed, lenders) = (rng.usize(1..=n), rng.usize(1..=n));
            (rng.distinct(robbed, 1..=n), rng.distinct(lenders, 1..=n))
        }
    };
    (n, lost, reserve)
}

/// Every other student has lost theirs, so one wrong loan spoils the whole row.
fn alternating(n: usize, rng: &mut Rng) -> Input {
    (
        n,
        rng.shuffled((2..=n).step_by(2)),
        rng.shuffled((1..=n).step_by(2)),
    )
}

classic! {
    number: 42862;
    title: "체육복";
    level: 1;
    solution(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize;
    approaches: [every_loan if n <= 12, borrow_from_below];
    exam_exponent: Some(1);
    size: n, in 2..=30;
    shapes: [alternating];
}

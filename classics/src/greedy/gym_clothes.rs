//! # 42862 · 체육복 · level 1
//!
//! Students 1 to `n` each need gym clothes. Those in `lost` have had theirs
//! stolen, and those in `reserve` brought a spare, which they can lend to the
//! student numbered just below or just above them. A student in both lists wears
//! the spare. Return the most students who can take the class.
//!
//! 1번부터 `n`번까지의 학생 가운데 `lost`는 체육복을 도난당했고 `reserve`는 여벌이 있습니다.
//! 여벌은 번호가 1 차이 나는 학생에게만 빌려줄 수 있고, 두 목록에 모두 있는 학생은
//! 여벌을 자기가 입습니다. 체육복을 입을 수 있는 학생이 최대 몇 명인지 구합니다.

use crate::prelude::*;

/// Let each lender try both neighbours, and keep the best outcome.
///
/// O(2ⁿ · n) time, O(n²) space.
fn every_loan(n: usize, lost: &[usize], reserve: &[usize]) -> usize {
    let needy: Vec<_> = lost
        .iter()
        .copied()
        .filter(|student| !reserve.contains(student))
        .collect();
    let lenders: Vec<_> = reserve
        .iter()
        .copied()
        .filter(|student| !lost.contains(student))
        .collect();
    n - fewest_left_out(&needy, &lenders)
}

fn fewest_left_out(needy: &[usize], lenders: &[usize]) -> usize {
    let Some((lender, others)) = lenders.split_first() else {
        return needy.len();
    };
    let lend_to = |neighbour: usize| {
        let mut still_needy = needy.to_vec();
        still_needy.retain(|&student| student != neighbour);
        fewest_left_out(&still_needy, others)
    };
    lend_to(lender - 1).min(lend_to(lender + 1))
}

/// Go up the numbers, and borrow from below before borrowing from above.
///
/// When a student's turn comes, everyone lower has been served. So a spare just
/// below is of no use to anyone else, while a spare just above may yet save a
/// later student. Taking the lower one first can never cost anything.
///
/// O(n) time, O(n) space.
fn borrow_from_below(n: usize, lost: &[usize], reserve: &[usize]) -> usize {
    // Places 0 and n + 1 hold no spare, so that every student has two neighbours.
    let mut clothes = vec![1; n + 2];
    for &student in reserve {
        clothes[student] += 1;
    }
    for &student in lost {
        clothes[student] -= 1;
    }
    let mut left_out = 0;
    for student in 1..=n {
        if clothes[student] > 0 {
            continue;
        }
        if clothes[student - 1] == 2 {
            clothes[student - 1] = 1;
        } else if clothes[student + 1] == 2 {
            clothes[student + 1] = 1;
        } else {
            left_out += 1;
        }
    }
    n - left_out
}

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

const TRAPS: &[Trap] = &[
    Trap {
        input: "3, [1, 2], [2, 3]",
        english: "Student 2 is in both lists, and so neither lends nor borrows.",
        korean: "2번 학생은 두 목록에 모두 있으므로 빌려주지도 빌리지도 않습니다.",
    },
    Trap {
        input: "2, [1, 2], [1, 2]",
        english: "Two students in a row are in both lists, and removing from a list while looping over it skips the second.",
        korean: "두 목록에 모두 있는 학생이 연달아 나오므로, 리스트를 순회하면서 원소를 지우면 둘째 학생을 건너뜁니다.",
    },
    Trap {
        input: "5, [4, 2], [3, 5]",
        english: "The list `lost` is not sorted, and serving student 4 first takes the only spare that student 2 can reach.",
        korean: "`lost`가 정렬되어 있지 않아서, 4번 학생이 먼저 빌리면 2번 학생이 빌릴 여벌이 없어집니다.",
    },
    Trap {
        input: "4, [2, 4], [3, 1]",
        english: "Student 2 must borrow from below, though `reserve` names student 3 first.",
        korean: "`reserve`에는 3번이 먼저 나오지만, 2번 학생은 1번 학생에게 빌려야 합니다.",
    },
];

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
    solution(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize;
    approaches: [every_loan if n <= 12, borrow_from_below];
    size: n, in 2..=30;
    shapes: [alternating];
}

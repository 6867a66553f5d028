//! # Gym clothes
//!
//! Students 1 to `n` each need gym clothes. Those in `lost` have had theirs
//! stolen, and those in `reserve` brought a spare, which they can lend to the
//! student numbered just below or just above them. A student in both lists wears
//! the spare. Return the most students who can take the class.
//!
//! ## Hints
//!
//! 1. There are at most 30 students, so speed is no worry, but it matters who lends to
//!    whom. If both neighbours of a student have a spare, whose should the student take?
//!
//! 2. First set aside those who are in both lists. Going up the numbers, a spare just below
//!    is of no use to any later student, so be greedy and borrow that one first.
//!
//! ## Which to use
//!
//! Write `borrow-from-below`. `every-loan` doubles its work with each lender, and is there
//! to check that the greedy choice is right.

pub mod cases;

/// Let each lender try both neighbours, and keep the best outcome.
///
/// O(2ⁿ · n) time, O(n²) space, where n is the number of students.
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
/// O(n) time, O(n) space, where n is the number of students.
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

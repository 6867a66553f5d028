//! The site's example table, and `solution` tested on it.

use crate::Arguments;

/// The arguments, and their answer.
pub fn rows() -> Vec<(Arguments, i64)> {
    vec![((vec![3, 9, 4],), 9), ((vec![2, 5],), 5)]
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use crate::solution;

    #[test]
    fn solution_answers_every_example() {
        for (row, ((numbers,), expected)) in (1..).zip(super::rows()) {
            assert_eq!(solution(numbers), expected, "example {row}");
        }
    }
}

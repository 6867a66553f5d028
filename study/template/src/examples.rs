//! The site's example table, and `solution` tested on it.

use crate::Arguments;

/// The arguments, and their answer.
pub fn rows() -> Vec<(Arguments, {{answer}})> {
    vec![{{rows}}]
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use crate::solution;

    #[test]
    fn solution_answers_every_example() {
        for (row, ({{names}}, expected)) in (1..).zip(super::rows()) {
            assert_eq!(solution({{arguments}}), expected, "example {row}");
        }
    }
}

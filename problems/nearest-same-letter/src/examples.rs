//! The site's example table, and `solution` tested on it.

/// A string and its distances.
pub const EXAMPLES: [(&str, &[i32]); 2] = [
    ("banana", &[-1, -1, -1, 2, 2, 2]),
    ("foobar", &[-1, -1, 1, -1, -1, -1]),
];

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::EXAMPLES;
    use crate::solution;

    #[test]
    fn solution_answers_every_example() {
        for (s, distances) in EXAMPLES {
            assert_eq!(solution(s).unwrap(), distances, "{s}");
        }
    }

    #[test]
    fn solution_refuses_invalid_input() {
        assert_eq!(
            solution("Banana").unwrap_err().to_string(),
            "position 1 of `Banana`: `B` should be lower case"
        );
    }
}

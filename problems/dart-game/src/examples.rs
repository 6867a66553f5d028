//! The site's example table, and `solution` tested on it.

/// A game and its score.
pub const EXAMPLES: [(&str, i32); 7] = [
    ("1S2D*3T", 37),
    ("1D2S#10S", 9),
    ("1D2S0T", 3),
    ("1S*2T*3S", 23),
    ("1D#2S*3S", 5),
    ("1T2D3D#", -4),
    ("1D2S3T*", 59),
];

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::EXAMPLES;
    use crate::solution;

    #[test]
    fn solution_answers_every_example() {
        for (game, score) in EXAMPLES {
            assert_eq!(solution(game).unwrap(), score, "{game}");
        }
    }

    #[test]
    fn solution_refuses_invalid_input() {
        assert_eq!(
            solution("11S2D3T").unwrap_err().to_string(),
            "position 1 of `11S2D3T`: the score is above 10"
        );
    }
}

//! The site's example table, and `solution` tested on it.

/// `n`, `arr1`, `arr2`, and the overlay.
type Row = (
    usize,
    &'static [u32],
    &'static [u32],
    &'static [&'static str],
);

pub const EXAMPLES: [Row; 2] = [
    (
        5,
        &[9, 20, 28, 18, 11],
        &[30, 1, 21, 17, 28],
        &["#####", "# # #", "### #", "#  ##", "#####"],
    ),
    (
        6,
        &[46, 33, 33, 22, 31, 50],
        &[27, 56, 19, 14, 14, 10],
        &["######", "###  #", "##  ##", " #### ", " #####", "### # "],
    ),
];

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::EXAMPLES;
    use crate::solution;

    #[test]
    fn solution_answers_every_example() {
        for (n, arr1, arr2, overlay) in EXAMPLES {
            assert_eq!(solution(n, arr1, arr2).unwrap(), overlay, "n = {n}");
        }
    }

    #[test]
    fn solution_refuses_invalid_input() {
        assert_eq!(
            solution(2, &[1, 4], &[0, 0]).unwrap_err().to_string(),
            "row 2 of `arr1` is 4, and must be from 0 to 3 where n is 2"
        );
    }
}

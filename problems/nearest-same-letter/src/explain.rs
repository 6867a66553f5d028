//! A row per letter: its position, its previous occurrence and the distance.

use problem_spec::say;

use crate::Letters;

/// Long input keeps this many rows from each end.
const KEPT: usize = 15;

pub fn steps(letters: &Letters) -> String {
    let text = letters.text();
    let row = |position: usize| {
        let letter = &text[position..=position];
        let (previous, distance) = match text[..position].rfind(letter) {
            Some(previous) => (
                format!("{previous:>8}"),
                format!("{position} - {previous} = {}", position - previous),
            ),
            None => (say!("    none", "    없음"), "-1".into()),
        };
        format!("{position:>8}  {letter:^6}  {previous}  {distance:>18}\n")
    };

    let mut table = say!(
        "position  letter  previous            distance\n",
        "    위치   글자  이전 위치                거리\n"
    );
    match text.len().checked_sub(2 * KEPT) {
        Some(cut @ 2..) => {
            table.extend((0..KEPT).map(row));
            let all = text.len();
            table += &say!(
                "       …  {cut} of {all} letters not shown\n",
                "       …  {all}글자 중 {cut}글자 생략\n"
            );
            table.extend((KEPT + cut..text.len()).map(row));
        }
        _ => table.extend((0..text.len()).map(row)),
    }
    table
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use problem_spec::Problem;

    use crate::{Letters, Spec};

    fn explain(text: &str) -> String {
        Spec::explain(&Letters::new(text).unwrap())
    }

    #[test]
    fn shows_where_each_distance_comes_from() {
        assert_eq!(
            explain("baba"),
            "\
position  letter  previous            distance
       0    b         none                  -1
       1    a         none                  -1
       2    b            0           2 - 0 = 2
       3    a            1           3 - 1 = 2
"
        );
    }

    #[test]
    fn long_input_is_cut_saying_how_much() {
        let table = explain(&"a".repeat(100));
        let lines: Vec<_> = table.lines().map(str::trim).collect();
        assert_eq!(lines.len(), 32);
        assert_eq!(lines[16], "…  70 of 100 letters not shown");
        assert!(lines[15].starts_with("14 ") && lines[17].starts_with("85 "));
    }
}

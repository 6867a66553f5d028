//! A valid pair of maps, and the ways in which numbers can fail to be one.

use std::fmt;

use problem_spec::say;

/// The largest n.
pub const MAX_N: usize = 16;

/// Two maps that are known to be n×n, with n from 1 to 16.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maps {
    n: usize,
    // Arrays rather than vectors, so that validating allocates nothing.
    arr1: [u16; MAX_N],
    arr2: [u16; MAX_N],
}

/// Why some numbers are not a pair of maps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MapsError(#[from] Rule);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Rule {
    Side(i128),
    RowCount {
        map: &'static str,
        rows: usize,
        n: usize,
    },
    Row {
        map: &'static str,
        position: usize,
        row: i64,
        n: usize,
    },
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Side(n) => say!("`n` is {n}, and must be from 1 to {MAX_N}", "`n`은 1 이상 {MAX_N} 이하여야 합니다. 입력한 값: {n}"),
            Self::RowCount { map, rows, n } => {
                let noun = if *rows == 1 { "row" } else { "rows" };
                say!("`{map}` has {rows} {noun} where n is {n}", "`{map}`의 행은 {n}개여야 하는데 {rows}개입니다")
            }
            Self::Row { map, position, row, n } => {
                let highest = (1 << n) - 1;
                say!(
                    "row {position} of `{map}` is {row}, and must be from 0 to {highest} where n is {n}",
                    "n = {n}일 때 `{map}`의 {position}번째 행은 0 이상 {highest} 이하여야 합니다. 입력한 값: {row}"
                )
            }
        })
    }
}

impl Maps {
    /// Checks a pair of maps.
    ///
    /// # Errors
    ///
    /// Names the first argument or row that breaks a rule, and the rule.
    pub fn new(n: usize, arr1: &[u32], arr2: &[u32]) -> Result<Self, MapsError> {
        Self::checked(n as i128, arr1, arr2)
    }

    /// Takes signed numbers too, so that a typed `-1` is told the same rule.
    pub(crate) fn checked<R>(n: i128, arr1: &[R], arr2: &[R]) -> Result<Self, MapsError>
    where
        R: Copy + Into<i64>,
    {
        let Ok(n @ 1..=MAX_N) = usize::try_from(n) else {
            return Err(Rule::Side(n).into());
        };
        let arr1 = checked_map("arr1", n, arr1)?;
        let arr2 = checked_map("arr2", n, arr2)?;
        Ok(Self { n, arr1, arr2 })
    }

    pub(crate) fn n(&self) -> usize {
        self.n
    }

    /// Each row of the first map with the same row of the second.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u16, u16)> {
        let pairs = self.arr1[..self.n].iter().zip(&self.arr2);
        pairs.map(|(&first, &second)| (first, second))
    }
}

fn checked_map<R>(map: &'static str, n: usize, rows: &[R]) -> Result<[u16; MAX_N], Rule>
where
    R: Copy + Into<i64>,
{
    if rows.len() != n {
        return Err(Rule::RowCount {
            map,
            rows: rows.len(),
            n,
        });
    }
    let mut checked = [0; MAX_N];
    for (index, &row) in rows.iter().enumerate() {
        let row = row.into();
        match u16::try_from(row) {
            Ok(cells) if row < 1 << n => checked[index] = cells,
            _ => {
                let position = index + 1;
                return Err(Rule::Row {
                    map,
                    position,
                    row,
                    n,
                });
            }
        }
    }
    Ok(checked)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use problem_spec::Problem;

    use crate::Spec;

    #[test]
    fn a_refusal_names_the_argument_and_the_rule() {
        let refusal = |n, arr1: &[i64], arr2: &[i64]| {
            Spec::validate((n, arr1.into(), arr2.into()))
                .unwrap_err()
                .to_string()
        };
        for n in [-1, 0, 17] {
            assert_eq!(
                refusal(n, &[], &[]),
                format!("`n` is {n}, and must be from 1 to 16")
            );
        }
        assert_eq!(
            refusal(5, &[0; 5], &[0; 4]),
            "`arr2` has 4 rows where n is 5"
        );
        assert_eq!(refusal(2, &[0], &[0; 2]), "`arr1` has 1 row where n is 2");
        for row in [-1, 8, 65_536] {
            assert_eq!(
                refusal(3, &[7, row, row], &[0; 3]),
                format!("row 2 of `arr1` is {row}, and must be from 0 to 7 where n is 3")
            );
        }
    }
}

//! # Candidate keys
//!
//! `relation` is a table of strings, in which no two rows are equal. A set of columns is
//! *unique* if no two rows agree in all of them. It is a *candidate key* if it is unique,
//! and stops being so when any one column is dropped. Return the number of candidate keys.
//!
//! ## Hints
//!
//! 1. The table has at most 8 columns and 20 rows. If two columns tell all the rows apart,
//!    what do you know about those two with a third?
//!
//! 2. They are unique, but no key. Go through all 255 sets as bit masks in rising order,
//!    skip those that contain a key already found, and test the rest with a hash set.
//!
//! ## Which to use
//!
//! Write `subsets-first`. `drop-each-column` is the definition word for word, and is also
//! quick enough.

pub mod cases;

use std::collections::HashSet;

/// Count the sets that tell every two rows apart, and fail to without any one column.
///
/// O(2ᶜ c n²) time, O(2ᶜ) space, where n is the number of rows and c that of columns.
fn drop_each_column(relation: &[Vec<String>]) -> usize {
    let width = relation[0].len();
    let columns = |set: usize| (0..width).filter(move |column| set >> column & 1 == 1);
    let tells_rows_apart = |set| {
        relation.iter().enumerate().all(|(index, row)| {
            let differs =
                |other: &Vec<String>| columns(set).any(|column| row[column] != other[column]);
            relation[..index].iter().all(differs)
        })
    };
    let is_unique: Vec<bool> = (0..1 << width).map(tells_rows_apart).collect();
    (1..1 << width)
        .filter(|&set| is_unique[set] && columns(set).all(|column| !is_unique[set ^ (1 << column)]))
        .count()
}

/// Go through the sets of columns in rising order, and skip those that contain a key.
///
/// As a bit mask, a subset is a smaller number than the set, so its turn comes first. A
/// unique set that contains no key found so far is therefore a key itself.
///
/// O(2ᶜ (nc + K)) time, O(nc + K) space, where n is the number of rows, c that of columns
/// and K the answer.
fn subsets_first(relation: &[Vec<String>]) -> usize {
    let width = relation[0].len();
    let mut keys: Vec<usize> = Vec::new();
    for set in 1..1 << width {
        if keys.iter().any(|key| key & !set == 0) {
            continue;
        }
        let chosen: Vec<_> = (0..width).filter(|column| set >> column & 1 == 1).collect();
        let rows: HashSet<Vec<&String>> = relation
            .iter()
            .map(|row| chosen.iter().map(|&column| &row[column]).collect())
            .collect();
        if rows.len() == relation.len() {
            keys.push(set);
        }
    }
    keys.len()
}

//! # User reports
//!
//! Each line `"a b"` of `report` says that user a reported user b. Whoever is
//! reported by at least `k` different users is banned, and each of those users gets
//! one mail about it. Return how many mails each user of `id_list` gets.

pub mod cases;

use std::collections::{HashMap, HashSet};

/// For every two users, search the reports for the line that names them.
///
/// In the costs, n is the number of reports, and there are no more users than that.
///
/// O(n³) time, O(n) space.
fn every_two_users(id_list: &[String], report: &[String], k: usize) -> Vec<usize> {
    let has_reported = |from: &str, to: &str| report.contains(&format!("{from} {to}"));
    let banned: Vec<&String> = id_list
        .iter()
        .filter(|to| id_list.iter().filter(|from| has_reported(from, to)).count() >= k)
        .collect();
    id_list
        .iter()
        .map(|from| banned.iter().filter(|to| has_reported(from, to)).count())
        .collect()
}

/// Collect the set of each user's reporters.
///
/// A set drops the repeats by itself. Its size says whether the user is banned, and
/// its members are exactly those who get the mail.
///
/// O(n) time, O(n) space.
fn sets_of_reporters(id_list: &[String], report: &[String], k: usize) -> Vec<usize> {
    let mut reporters: HashMap<&str, HashSet<&str>> = HashMap::new();
    for line in report {
        let (from, to) = line.split_once(' ').expect("two ids");
        reporters.entry(to).or_default().insert(from);
    }
    let mut mails: HashMap<&str, usize> = HashMap::new();
    for of_banned_user in reporters.values().filter(|users| users.len() >= k) {
        for reporter in of_banned_user {
            *mails.entry(reporter).or_default() += 1;
        }
    }
    let mails_to = |id: &String| mails.get(id.as_str()).copied().unwrap_or(0);
    id_list.iter().map(mails_to).collect()
}

//! # User reports
//!
//! Each line `"a b"` of `report` says that user a reported user b. Whoever is
//! reported by at least `k` different users is banned, and each of those users gets
//! one mail about it. Return how many mails each user of `id_list` gets.
//!
//! ## Hints
//!
//! 1. There can be 200,000 reports, too many to read again for each user. What must you
//!    know about one user to tell both whether they are banned and who hears of it?
//!
//! 2. Map each user to the set of those who reported them. The set drops repeats, its size
//!    decides the ban, and its members get the mail.
//!
//! ## Which to use
//!
//! Write `sets-of-reporters`. `distinct-lines` is as good, and needs no sets inside a map.
//! `every-two-users` is far too slow for 1,000 users.

pub mod cases;

use std::collections::{HashMap, HashSet};

/// For every two users, search the reports for the line that names them.
///
/// O(u² · r) time, O(u) space, where u is the number of users and r of reports.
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

/// Drop the repeated lines, and then read the others twice.
///
/// Without repeats, the lines that name a user are from different reporters, so a count
/// decides the ban. The second reading sends a mail for each line about a banned user.
///
/// O(u + r) time, O(u + r) space, where u is the number of users and r of reports.
fn distinct_lines(id_list: &[String], report: &[String], k: usize) -> Vec<usize> {
    let numbers: HashMap<&str, usize> = id_list.iter().map(String::as_str).zip(0..).collect();
    let lines: HashSet<(&str, &str)> = report
        .iter()
        .map(|line| line.split_once(' ').expect("two ids"))
        .collect();
    let mut times_reported = vec![0; id_list.len()];
    for (_, to) in &lines {
        times_reported[numbers[to]] += 1;
    }
    let mut mails = vec![0; id_list.len()];
    for (from, to) in &lines {
        if times_reported[numbers[to]] >= k {
            mails[numbers[from]] += 1;
        }
    }
    mails
}

/// Collect the set of each user's reporters.
///
/// A set drops the repeats by itself. Its size says whether the user is banned, and
/// its members are exactly those who get the mail.
///
/// O(u + r) time, O(u + r) space, where u is the number of users and r of reports.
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

//! # Expired records
//!
//! `terms` says for how many months each kind of record may be kept, and `privacies` gives
//! each record's date and kind. A record expires on the same day of the month, that many
//! months later. Every month has 28 days. Return the numbers, from 1, of the records that
//! have expired by `today`, in ascending order.
//!
//! ## Hints
//!
//! 1. With at most 100 records, speed is no concern, but the calendar is. When does a
//!    record of 2020.12.05 expire after 12 months, or after 100? How can you use the fact
//!    that every month has 28 days?
//!
//! 2. With equal months, a date is one number: (year · 12 + month) · 28 + day. A record has
//!    expired if that number, plus 28 for each month of its term, is at most today's.
//!
//! ## Which to use
//!
//! Write `count-days`, and turn dates and times into their smallest unit wherever you can.
//! `turn-the-calendar` is better if the date of expiry itself must be shown.

pub mod cases;

use std::collections::HashMap;

/// Turn the calendar on month by month, and compare the dates as text.
///
/// Dates with leading zeros and the year first sort as text just as they do in time.
///
/// O(n m) time, O(n) space, where n is the number of records and m the longest term in
/// months.
fn turn_the_calendar(today: &str, terms: &[String], privacies: &[String]) -> Vec<usize> {
    let number = |digits: &str| digits.parse::<usize>().expect("digits");
    let has_expired = |record: &str| {
        let term = terms
            .iter()
            .find(|term| term[..1] == record[11..])
            .expect("a term");
        let (mut year, mut month) = (number(&record[..4]), number(&record[5..7]));
        for _ in 0..number(&term[2..]) {
            (year, month) = if month == 12 {
                (year + 1, 1)
            } else {
                (year, month + 1)
            };
        }
        format!("{year}.{month:02}.{}", &record[8..10]).as_str() <= today
    };
    (1..=privacies.len())
        .filter(|number| has_expired(&privacies[number - 1]))
        .collect()
}

/// Turn every date into a number of days.
///
/// With months of equal length, that number is (year · 12 + month) · 28 + day. Adding
/// months is then one addition, and there is no carry into the year to get wrong.
///
/// O(n) time, O(n) space, where n is the number of records.
fn count_days(today: &str, terms: &[String], privacies: &[String]) -> Vec<usize> {
    let mut days_kept = HashMap::new();
    for term in terms {
        let (kind, months) = term.split_once(' ').expect("a kind and months");
        days_kept.insert(kind, 28 * months.parse::<usize>().expect("months"));
    }
    let mut expired = Vec::new();
    for (number, record) in (1..).zip(privacies) {
        let (date, kind) = record.split_once(' ').expect("a date and a kind");
        if days(date) + days_kept[kind] <= days(today) {
            expired.push(number);
        }
    }
    expired
}

fn days(date: &str) -> usize {
    let parts: Vec<usize> = date.split('.').flat_map(str::parse).collect();
    (parts[0] * 12 + parts[1]) * 28 + parts[2]
}

//! # Parking fees
//!
//! `records` says when cars came `IN` and went `OUT`, and one that stays leaves at 23:59.
//! `fees` is a base time, a base fee, a unit of time and a unit fee. A car pays the base
//! fee, plus the unit fee for each unit, rounded up, by which its total for the day exceeds
//! the base time. Return the fees in the order of the cars' numbers.
//!
//! ## Hints
//!
//! 1. With at most 1,000 records, speed is no concern. A car may come several times, and
//!    may not leave at all. What one number do you need for each car before you can work
//!    out its fee?
//!
//! 2. Add up each car's minutes in a map, and work out the fees only at the end. Add the
//!    minutes until 23:59 at an `IN`, and subtract them at an `OUT`: then a car that stays
//!    is no special case.
//!
//! ## Which to use
//!
//! Write `charge-and-refund`, which needs one map and no tidying up. `pair-in-and-out` is
//! just as quick, and is better if single stays matter. `minute-by-minute` needs no
//! rounding, and is there to check them.

pub mod cases;

use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Follow each car through the day minute by minute, with a running meter.
///
/// The base fee pays for the base time. Whenever the paid minutes have run out and the
/// car is inside, it buys one more unit, which rounds up without any division.
///
/// O(n² + 1440 n) time, O(n) space, where n is the number of records.
fn minute_by_minute(fees: &[usize; 4], records: &[String]) -> Vec<usize> {
    let &[base_time, base_fee, unit_time, unit_fee] = fees;
    let day: Vec<String> = (0..23 * 60 + 59)
        .map(|now| format!("{:02}:{:02}", now / 60, now % 60))
        .collect();
    let fee_of = |car: &str| {
        let mut events = records
            .iter()
            .filter(|record| &record[6..10] == car)
            .peekable();
        let (mut is_inside, mut paid_minutes, mut fee) = (false, base_time, base_fee);
        for now in &day {
            if let Some(record) = events.next_if(|record| record.starts_with(now)) {
                is_inside = record.ends_with("IN");
            }
            if is_inside {
                if paid_minutes == 0 {
                    (paid_minutes, fee) = (unit_time, fee + unit_fee);
                }
                paid_minutes -= 1;
            }
        }
        fee
    };
    let cars: BTreeSet<&str> = records.iter().map(|record| &record[6..10]).collect();
    cars.into_iter().map(fee_of).collect()
}

/// Remember when each car came, and add the length of its stay when it leaves.
///
/// The cars that are still remembered after the last record leave at 23:59.
///
/// O(n log n) time, O(n) space, where n is the number of records.
fn pair_in_and_out(fees: &[usize; 4], records: &[String]) -> Vec<usize> {
    let &[base_time, base_fee, unit_time, unit_fee] = fees;
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    let mut came_at = HashMap::new();
    let mut parked: BTreeMap<&str, usize> = BTreeMap::new();
    for record in records {
        let now = number(&record[..2]) * 60 + number(&record[3..5]);
        let car = &record[6..10];
        if let Some(then) = came_at.remove(car) {
            *parked.entry(car).or_default() += now - then;
        } else {
            came_at.insert(car, now);
        }
    }
    for (car, then) in came_at {
        *parked.entry(car).or_default() += 23 * 60 + 59 - then;
    }
    let fee = |minutes: usize| {
        base_fee + minutes.saturating_sub(base_time).div_ceil(unit_time) * unit_fee
    };
    parked.into_values().map(fee).collect()
}

/// Charge a car until 23:59 when it comes, and give back the rest when it leaves.
///
/// Then a car that stays is no special case, and no time of arrival has to be remembered.
/// Numbers of four digits sort rightly as text, so an ordered map gives the order.
///
/// O(n log n) time, O(n) space, where n is the number of records.
fn charge_and_refund(fees: &[usize; 4], records: &[String]) -> Vec<usize> {
    let &[base_time, base_fee, unit_time, unit_fee] = fees;
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    let mut parked: BTreeMap<&str, usize> = BTreeMap::new();
    for record in records {
        let rest_of_day = (23 - number(&record[..2])) * 60 + 59 - number(&record[3..5]);
        let minutes = parked.entry(&record[6..10]).or_default();
        if record.ends_with("IN") {
            *minutes += rest_of_day;
        } else {
            *minutes -= rest_of_day;
        }
    }
    let fee = |minutes: usize| {
        base_fee + minutes.saturating_sub(base_time).div_ceil(unit_time) * unit_fee
    };
    parked.into_values().map(fee).collect()
}

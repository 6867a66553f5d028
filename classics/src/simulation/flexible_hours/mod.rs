//! # Flexible hours
//!
//! Employee i means to start work at `schedules[i]`, and `timelogs[i]` holds their arrivals
//! on seven days in a row. The first of those is weekday `startday`, from 1 for Monday to 7
//! for Sunday. A time is written as hours × 100 + minutes, so 958 is 9:58. Count the employees
//! who are never more than 10 minutes late from Monday to Friday.
//!
//! ## Hints
//!
//! 1. There are at most 7,000 arrivals, so you can look at each. Until when may someone
//!    arrive who chose 955? Which arrivals do not count if the week begins on a Sunday?
//!
//! 2. Turn every time into minutes after midnight before you add 10. With Monday as 0, the
//!    arrival at index j is on weekday `(startday - 1 + j) % 7`, and 5 and 6 are skipped.
//!
//! ## Which to use
//!
//! Write `in-minutes`: with a single unit, nothing has to be carried. `day-by-day` is as
//! quick, but has two places at which a counter wraps round.

pub mod cases;

/// Go through the calendar, and on each working day strike off whoever is late.
///
/// The deadline stays in the clock's notation, so 60 minutes are carried into an hour by hand.
///
/// O(n) time, O(n) space, where n is the number of employees.
fn day_by_day(schedules: &[usize], timelogs: &[[usize; 7]], startday: usize) -> usize {
    let deadline = |employee: usize| {
        let (hour, minute) = (schedules[employee] / 100, schedules[employee] % 100);
        if minute < 50 {
            hour * 100 + minute + 10
        } else {
            (hour + 1) * 100 + minute - 50
        }
    };
    let mut punctual: Vec<usize> = (0..schedules.len()).collect();
    let calendar = (1..=7).cycle().skip_while(|&weekday| weekday != startday);
    for (day, weekday) in calendar.take(7).enumerate() {
        if weekday <= 5 {
            punctual.retain(|&employee| timelogs[employee][day] <= deadline(employee));
        }
    }
    punctual.len()
}

/// Compare times as minutes after midnight, and find each weekday as a remainder.
///
/// O(n) time, O(1) space, where n is the number of employees.
fn in_minutes(schedules: &[usize], timelogs: &[[usize; 7]], startday: usize) -> usize {
    let minutes = |time: usize| time / 100 * 60 + time % 100;
    // With Monday as 0, the weekend is 5 and 6.
    let is_weekend = |day: usize| (startday - 1 + day) % 7 >= 5;
    let employees = schedules.iter().zip(timelogs);
    employees
        .filter(|&(&schedule, arrivals)| {
            (0..7).all(|day| is_weekend(day) || minutes(arrivals[day]) <= minutes(schedule) + 10)
        })
        .count()
}

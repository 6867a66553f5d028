//! Numbers and times inside strings, for rules and generators.
//!
//! These readers are strict, since a rule must refuse what the statement does not
//! allow. An approach may rely on its input, and so reads it in a line of its own.

/// The minutes after midnight of the last time of a day, `23:59`.
pub const LAST_MINUTE: usize = 23 * 60 + 59;

/// The number that is written with nothing but digits.
pub fn number_of(digits: &str) -> Option<usize> {
    let is_plain = digits.bytes().all(|digit| digit.is_ascii_digit());
    digits.parse().ok().filter(|_| is_plain)
}

/// The minutes after midnight of a time that is written as `HH:MM`.
pub fn minutes_of(time: &str) -> Option<usize> {
    let (hours, minutes) = time.split_once(':').filter(|_| time.len() == 5)?;
    let minutes = number_of(hours)? * 60 + number_of(minutes)?;
    (minutes <= LAST_MINUTE && clock(minutes) == time).then_some(minutes)
}

/// Writes minutes after midnight as `HH:MM`.
pub fn clock(minutes: usize) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn only_a_real_time_in_five_characters_is_read() {
        assert_eq!(super::minutes_of("09:05"), Some(545));
        for wrong in ["9:05", "009:5", "+9:05", "09:60", "24:00", "09.05", "９:5"] {
            assert_eq!(super::minutes_of(wrong), None, "{wrong}");
        }
    }
}

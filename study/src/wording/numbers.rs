//! Counts, times and ratios, with as many digits as mean something.

/// With a comma after the thousands.
pub fn count(count: usize) -> String {
    indicatif::HumanCount(count as u64).to_string()
}

/// A count with its English noun, which gets an `s` unless the count is 1.
pub fn counted(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        count(number),
        if number == 1 { "" } else { "s" }
    )
}

/// Nanoseconds, to three digits in the nearest unit.
pub fn duration(ns: f64) -> String {
    let (value, unit) = match ns {
        ..999.5 => (ns, "ns"),
        ..999.5e3 => (ns / 1e3, "µs"),
        ..999.5e6 => (ns / 1e6, "ms"),
        _ => (ns / 1e9, "s"),
    };
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$} {unit}")
}

/// As [`duration`], for a time that was measured.
pub fn elapsed(time: std::time::Duration) -> String {
    duration(time.as_secs_f64() * 1e9)
}

/// In megabytes of 2²⁰ bytes.
pub fn memory(bytes: u64) -> String {
    let tenths = (10 * bytes) >> 20;
    format!("{}.{} MB", tenths / 10, tenths % 10)
}

/// A ratio, to two digits or as a whole number.
pub fn times(ratio: f64) -> String {
    let (mut decimals, mut scaled) = (0, ratio);
    while scaled < 9.95 && decimals < 9 {
        decimals += 1;
        scaled *= 10.0;
    }
    format!("{ratio:.decimals$}×")
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::times;

    #[test]
    fn no_ratio_is_rounded_to_zero() {
        assert_eq!(
            [123.4, 9.96, 1.04, 0.5, 0.000_014].map(times),
            ["123×", "10×", "1.0×", "0.50×", "0.000014×"]
        );
    }
}

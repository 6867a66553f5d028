//! Boiling samples down to a time and a spread.
//!
//! Noise only ever makes a sample slower, sometimes by a lot. Medians and
//! quartiles ignore such outliers, where a mean would follow them.

#[derive(Clone, Copy)]
pub struct Sample {
    pub round: usize,
    /// Per call.
    pub ns: f64,
}

/// The median time of each contestant on one workload, or NaN without samples.
///
/// A machine can switch between two speeds, and then the plain medians of two
/// equal contestants may fall one on each. So each sample is first divided by
/// its round's slowness: how far that round's samples lie above their medians.
pub fn steady_medians(contestants: &[Vec<Sample>]) -> Vec<f64> {
    let rounds = contestants
        .iter()
        .flatten()
        .map(|sample| sample.round + 1)
        .max();
    let mut slowness = vec![1.0; rounds.unwrap_or_default()];
    let mut medians = Vec::new();
    // The medians and the slowness each depend on the other, so refine them in turn.
    for _ in 0..4 {
        let steady = |samples: &Vec<Sample>| {
            median(
                samples
                    .iter()
                    .map(|sample| sample.ns / slowness[sample.round]),
            )
        };
        medians = contestants.iter().map(steady).collect();
        for (round, slowness) in slowness.iter_mut().enumerate() {
            let above = contestants
                .iter()
                .zip(&medians)
                .filter_map(|(samples, median)| {
                    Some(samples.iter().find(|sample| sample.round == round)?.ns / median)
                });
            *slowness = median(above);
        }
        // Scale the slowness so that a typical round has 1, and the medians stay real
        // times.
        let typical = median(slowness.iter().copied());
        for slowness in &mut slowness {
            *slowness /= typical;
        }
    }
    medians
}

/// Half the distance between the quartiles, as a share of the median.
pub fn spread(samples: &[Sample]) -> f64 {
    let times = sorted(samples.iter().map(|sample| sample.ns));
    let last = times.len() - 1;
    (times[last - last / 4] - times[last / 4]) / 2.0 / median(times.iter().copied())
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let values = sorted(values);
    let last = values.len().checked_sub(1);
    last.map_or(f64::NAN, |last| {
        values[last / 2].midpoint(values[last - last / 2])
    })
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<_> = values.filter(|value| !value.is_nan()).collect();
    values.sort_by(f64::total_cmp);
    values
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn samples(times: &[f64]) -> Vec<Sample> {
        times
            .iter()
            .enumerate()
            .map(|(round, &ns)| Sample { round, ns })
            .collect()
    }

    #[test]
    fn outliers_move_neither_the_median_nor_the_spread() {
        for (times, expected) in [
            (&[900.0, 9.0, 10.0, 1.0, 11.0][..], 0.1),
            (&[900.0, 9.0, 11.0, 1.0, 8.0, 12.0], 0.2),
        ] {
            let (median, spread) = (
                steady_medians(&[samples(times)])[0],
                spread(&samples(times)),
            );
            assert!(
                (median - 10.0).abs() < 1e-9 && (spread - expected).abs() < 1e-9,
                "{median} {spread}"
            );
        }
    }

    #[test]
    fn a_change_of_speed_inside_a_round_does_not_part_equals() {
        let medians = steady_medians(&[
            samples(&[1.0, 1.0, 1.0, 2.0, 2.0]),
            samples(&[1.0, 1.0, 2.0, 2.0, 2.0]),
            samples(&[3.0, 3.0, 6.0, 6.0, 6.0]),
        ]);
        let ratios = format!(
            "{:.3} {:.3}",
            medians[1] / medians[0],
            medians[2] / medians[0]
        );
        assert_eq!(ratios, "1.000 3.000");
    }
}

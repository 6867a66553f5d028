//! One line's worth of figures for a file: how it does on its worst input.
//!
//! The site fails a file for its slowest test, so an average would say little.

use std::path::{Path, PathBuf};

use super::ranking::{Ranking, growth, shapes};

pub struct Summary {
    pub file: PathBuf,
    pub language: &'static str,
    /// The shape of input that the figures are of.
    pub shape: String,
    pub size: usize,
    /// Whether that shape has larger sizes, on which the file would take too long.
    pub is_short_of_largest: bool,
    pub ns_per_call: f64,
    pub growth: Option<f64>,
    /// The label of the yardstick, and the file's time divided by its time on that input.
    pub against: Option<(String, f64)>,
    /// Whether those two times differ by no more than their noise.
    pub is_tie: bool,
}

impl Summary {
    /// `who` and `yardstick` are indices of contestants.
    pub fn new(
        file: &Path,
        language: &'static str,
        rankings: &[Ranking],
        who: usize,
        yardstick: Option<usize>,
    ) -> Self {
        // A shape is worse if the file sat out more of its sizes, and else if it took longer.
        let sizes_sat_out = |shape: &[Ranking]| {
            let sat_out = shape.iter().filter(|ranking| ranking.find(who).is_none());
            sat_out.count()
        };
        let (shape, largest) = shapes(rankings)
            .filter_map(|shape| Some((shape, shape.iter().rfind(|one| one.find(who).is_some())?)))
            .max_by(|(a, a_largest), (b, b_largest)| {
                let [a_time, b_time] = [a_largest, b_largest].map(|one| one.of(who).ns_per_call);
                (sizes_sat_out(a).cmp(&sizes_sat_out(b))).then(a_time.total_cmp(&b_time))
            })
            .expect("nobody sits out the first workload");

        let ns_per_call = largest.of(who).ns_per_call;
        let yardstick = yardstick.and_then(|yardstick| largest.find(yardstick));
        Self {
            file: file.to_owned(),
            language,
            shape: largest.name.clone(),
            size: largest.size,
            is_short_of_largest: sizes_sat_out(shape) > 0,
            ns_per_call,
            growth: growth(shape, who),
            against: yardstick.map(|its| (its.label.clone(), ns_per_call / its.ns_per_call)),
            is_tie: yardstick.is_some_and(|its| largest.of(who).ties_with(its)),
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::Summary;
    use crate::compare::made_up;

    #[test]
    fn the_worst_shape_is_the_one_sat_out_or_else_the_slowest() {
        let mut rankings = [
            made_up(10, [10.0, 20.0, 30.0]),
            made_up(100, [100.0, 200.0, 9000.0]),
            made_up(10, [10.0, 40.0, 50.0]),
            made_up(100, [200.0, 4000.0, 0.0]),
        ];
        for ranking in &mut rankings[2..] {
            ranking.name = "sorted".into();
        }
        rankings[3].results.pop();
        let [b, c] = [1, 2].map(|who| Summary::new("a".as_ref(), "", &rankings, who, Some(0)));

        assert_eq!(
            (&*b.shape, b.size, b.is_short_of_largest),
            ("sorted", 100, false)
        );
        assert!(!b.is_tie && Summary::new("a".as_ref(), "", &rankings, 0, Some(0)).is_tie);
        assert_eq!((b.against, b.growth), (Some(("a".into(), 20.0)), Some(2.0)));
        assert_eq!(
            (&*c.shape, c.size, c.is_short_of_largest),
            ("sorted", 10, true)
        );
        assert_eq!((c.against, c.growth), (Some(("a".into(), 5.0)), None));
    }
}

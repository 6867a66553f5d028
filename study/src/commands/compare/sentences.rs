//! What the figures say of each file, in words.

use super::{
    field::{Field, Timed},
    tables::times,
};
use crate::{
    terminal::{duration, printable, prose},
    timing::{self, Ranking},
};

/// A paragraph on the timed files and one on the others, if there are any.
pub fn render(field: &Field) -> Vec<String> {
    let timed = field.timed.iter().map(|file| {
        let yardstick = file.yardstick.or_else(|| fastest_alike(field, file));
        prose(&sentence(&field.rankings, file.who, yardstick))
    });
    let untimed = field.untimed.iter().map(|file| {
        prose(&format!(
            "{} was not timed: {}.",
            printable(&file.file),
            file.reason
        ))
    });
    let paragraphs: [String; 2] = [timed.collect(), untimed.collect()];
    paragraphs
        .into_iter()
        .filter(|paragraph| !paragraph.is_empty())
        .collect()
}

/// Without an exam solution, the best other file in the language stands in.
fn fastest_alike(field: &Field, file: &Timed) -> Option<usize> {
    let ranked = field
        .rankings
        .last()?
        .results
        .iter()
        .map(|timing| timing.who);
    let is_alike = |who| {
        field
            .timed
            .iter()
            .any(|other| other.who == who && other.language == file.language)
    };
    ranked
        .into_iter()
        .find(|&who| who != file.who && is_alike(who))
}

fn sentence(rankings: &[Ranking], who: usize, yardstick: Option<usize>) -> String {
    let name = &rankings[0].of(who).label;
    let largest: Vec<_> = timing::shapes(rankings)
        .filter_map(<[Ranking]>::last)
        .collect();
    let at_largest = |ranking: &Ranking| {
        format!(
            "{} at n = {}",
            duration(ranking.of(who).ns_per_call),
            ranking.size
        )
    };
    let Some(yardstick) = yardstick else {
        let shape = timing::shapes(rankings).next().unwrap_or_default();
        let growth = timing::growth(shape, who).map(|k| format!(", and grows as n^{k:.1}"));
        return format!(
            "{name} takes {}{}.",
            at_largest(largest[0]),
            growth.unwrap_or_default()
        );
    };

    let other = &rankings[0].of(yardstick).label;
    let ratio = |ranking: &Ranking| ranking.of(who).ns_per_call / ranking.of(yardstick).ns_per_call;
    let ratios = largest.iter().map(|ranking| ratio(ranking));
    let (low, high) = (
        times(ratios.clone().fold(f64::MAX, f64::min)),
        times(ratios.fold(0.0, f64::max)),
    );
    let mut sentence = if largest
        .iter()
        .all(|ranking| ranking.of(who).ties_with(ranking.of(yardstick)))
    {
        format!("{name} ties with {other}")
    } else if low == high {
        format!("{name} takes {low} the time of {other}")
    } else {
        format!("{name} takes {low} to {high} the time of {other}")
    };
    sentence += if largest.len() < rankings.len() {
        " at the largest size."
    } else {
        "."
    };

    // Noise can move a growth by a few tenths, but it does not widen a gap by half.
    let faster = timing::shapes(rankings).filter_map(|shape| {
        let [smaller, larger] = shape.last_chunk()?;
        let (own, theirs) = (
            timing::growth(shape, who)?,
            timing::growth(shape, yardstick)?,
        );
        (own > theirs + 0.3 && ratio(larger) > 1.5 * ratio(smaller))
            .then_some((own, theirs, larger))
    });
    if let Some((own, theirs, larger)) = faster.max_by(|a, b| a.0.total_cmp(&b.0)) {
        sentence.extend([format!(
            " It grows faster: on `{}` as n^{own:.1} against n^{theirs:.1}, which makes {}.",
            larger.name,
            at_largest(larger)
        )]);
    }
    sentence
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::sentence;
    use crate::commands::compare::tests::ranking;

    #[test]
    fn a_file_ties_or_has_a_ratio_and_perhaps_grows_faster() {
        let rankings = [
            ranking(10, [100.0, 108.0, 200.0]),
            ranking(100, [1e3, 1.05e3, 2e4]),
        ];
        assert_eq!(
            sentence(&rankings, 1, Some(0)),
            "b ties with a at the largest size."
        );
        assert_eq!(
            sentence(&rankings, 0, Some(2)),
            "a takes 0.050× the time of c at the largest size."
        );
        assert_eq!(
            sentence(&rankings, 2, Some(0)),
            "c takes 20× the time of a at the largest size. It grows faster: on `random` as \
             n^2.0 against n^1.0, which makes 20.0 µs at n = 100."
        );
        assert_eq!(
            sentence(&rankings, 2, None),
            "c takes 20.0 µs at n = 100, and grows as n^2.0."
        );
    }
}

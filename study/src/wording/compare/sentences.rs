//! What the figures say of each file, for someone who does not read the tables.

use std::{error::Error, fmt};

use crate::{
    compare::{Against, ExamError, Standing, UntimedFile},
    text::unbroken_path,
    wording::{
        judge::verdict_name,
        layout::prose,
        numbers::{duration, times},
        runner::fault,
    },
};

pub fn standing(standing: &Standing) -> String {
    let name = &standing.label;
    let (time, size) = (duration(standing.time.ns), standing.time.size);
    prose(&match (&standing.against, standing.growth) {
        (Some(yardstick), _) => against(name, yardstick),
        (None, Some(growth)) => {
            format!("{name} takes {time} at n = {size}, and grows as n^{growth:.1}.")
        }
        (None, None) if size == 0 => format!("{name} takes {time}."),
        (None, None) => format!("{name} takes {time} at n = {size}."),
    })
}

fn against(name: &str, against: &Against) -> String {
    let other = &against.label;
    let (low, high) = (times(against.lowest_ratio), times(against.highest_ratio));
    let ratio = if low == high {
        low
    } else {
        format!("{low} to {high}")
    };
    let sentence = match (against.is_tie, against.has_sizes) {
        (true, false) => format!("{name} ties with {other}."),
        (true, true) => format!("{name} ties with {other} at the largest size."),
        (false, false) => format!("{name} takes {ratio} the time of {other}."),
        (false, true) => format!("{name} takes {ratio} the time of {other} at the largest size."),
    };
    let Some(growth) = &against.faster_growth else {
        return sentence;
    };
    format!(
        "{sentence} It grows faster: on `{}` as n^{:.1} against n^{:.1}, which makes {} at n = {}.",
        growth.shape,
        growth.own,
        growth.yardsticks,
        duration(growth.time.ns),
        growth.time.size
    )
}

pub fn untimed(file: &UntimedFile) -> String {
    prose(&format!(
        "{} was not timed: {}.",
        unbroken_path(&file.path),
        reason(file)
    ))
}

pub fn reason(file: &UntimedFile) -> String {
    match file.verdict {
        None => "it could not be judged".into(),
        Some(verdict) if verdict.is_rejection() => {
            format!("{}; `study judge` tells more", verdict_name(verdict))
        }
        _ if file.remembers_answers => {
            "it keeps state: it is far quicker on an input that it has seen, and on the site \
             each call has a new process"
                .into()
        }
        _ if file.keeps_state => "it keeps state, so its calls cannot share a process".into(),
        _ => "a call failed while it was being timed, but not when it was judged again".into(),
    }
}

impl Error for ExamError {}

impl fmt::Display for ExamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} does not compile:\n{}", self.name, fault(&self.fault))
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use crate::compare::{Ranking, Standing, made_up as ranking};

    fn sentence(rankings: &[Ranking], who: usize, yardstick: Option<usize>) -> String {
        super::standing(&Standing::new(rankings, who, yardstick))
            .trim_end()
            .replace('\n', " ")
    }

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

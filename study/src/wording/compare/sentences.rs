//! What the tables leave unsaid of each file.

use std::{error::Error, fmt, path::Path};

use problem_spec::{pick, say};

use crate::{
    compare::{Against, ExamError, Standing, UntimedFile},
    problem::Task,
    text::unbroken_path,
    wording::{
        judge::verdict_name, layout::prose, numbers::times, problem::short_heading, runner::fault,
    },
};

/// How a file's time compares with that of the solution it is set against. The ratio is
/// left out where the table shows it already: in a tie, or if that solution is the
/// fastest.
pub fn standing(standing: &Standing) -> String {
    let (name, against) = (&standing.label, &standing.against);
    let is_in_table = against.is_tie || against.is_fastest;
    let mut sentences = Vec::new();
    sentences.extend((!is_in_table).then(|| ratio(name, against)));
    sentences.extend(growth(name, against));
    if sentences.is_empty() {
        return String::new();
    }
    prose(&sentences.join(" "))
}

fn ratio(name: &str, against: &Against) -> String {
    let other = &against.label;
    let (low, high) = (times(against.lowest_ratio), times(against.highest_ratio));
    let ratio = if low == high {
        low
    } else {
        say!("{low} to {high}", "{low}~{high}")
    };
    let ratio = pick(ratio.clone(), ratio.replace('×', "배"));
    if against.has_sizes {
        say!(
            "{name} takes {ratio} the time of {other} at the largest size.",
            "{name}: 가장 큰 입력에서 걸린 시간이 {other}의 {ratio}입니다."
        )
    } else {
        say!(
            "{name} takes {ratio} the time of {other}.",
            "{name}: 걸린 시간이 {other}의 {ratio}입니다."
        )
    }
}

fn growth(name: &str, against: &Against) -> Option<String> {
    let (growth, other) = (against.faster_growth.as_ref()?, &against.label);
    let (shape, own, yardsticks) = (&growth.shape, growth.own, growth.yardsticks);
    Some(say!(
        "{name} grows faster than {other}: on `{shape}` as n^{own:.1} against n^{yardsticks:.1}.",
        "{name}: 시간이 {other}보다 빨리 늘어납니다. 위의 `{shape}` 표에서 n^{yardsticks:.1} 대신 n^{own:.1}에 비례합니다."
    ))
}

pub fn nothing_to_time(task: &Task) -> String {
    let problem = short_heading(task);
    say!(
        "{problem}: no inputs to time on, so not judged either.",
        "{problem}: 시간을 잴 입력이 없어서 채점도 하지 않았습니다."
    )
}

pub fn untimed(file: &UntimedFile) -> String {
    let (path, reason) = (unbroken_path(&file.path), reason(file));
    prose(&say!(
        "{path} was not timed: {reason}.",
        "{path} 파일은 시간을 재지 않았습니다: {reason}."
    ))
}

pub fn fails_only_untested(file: &Path) -> String {
    let file = unbroken_path(file);
    prose(&say!(
        "{file} fails on an input that the site does not seem to test, and is timed all the same. `study judge` tells more.",
        "{file} 파일은 사이트의 테스트에 없는 것으로 보이는 입력에서 실패하지만 시간은 쟀습니다. 자세한 내용은 `study judge`로 확인하세요."
    ))
}

pub fn reason(file: &UntimedFile) -> String {
    match file.verdict {
        None => say!("it could not be judged", "채점하지 못했습니다"),
        Some(verdict) if verdict.is_rejection() => {
            let verdict = verdict_name(verdict);
            say!(
                "{verdict}; `study judge` tells more",
                "{verdict}입니다. 자세한 내용은 `study judge`로 확인하세요"
            )
        }
        _ if file.remembers_answers => say!(
            "it keeps state: it is far quicker on an input that it has seen, and on the site \
             each call has a new process",
            "이전 호출의 답을 기억해서 같은 입력에는 훨씬 빠르지만, 사이트에서는 호출마다 새 프로세스로 실행됩니다"
        ),
        _ if file.keeps_state => say!(
            "it keeps state, so its calls cannot share a process",
            "이전 호출이 남긴 값에 영향을 받아서 한 프로세스에서 여러 번 실행할 수 없습니다"
        ),
        _ => say!(
            "a call failed while it was being timed, but not when it was judged again",
            "시간을 재는 도중에 실패했지만 다시 채점했을 때는 통과했습니다"
        ),
    }
}

impl Error for ExamError {}

impl fmt::Display for ExamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, cause) = (&self.name, fault(&self.fault));
        f.write_str(&say!(
            "{name} does not compile:\n{cause}",
            "모범 답안 {name} 파일이 컴파일되지 않습니다.\n{cause}"
        ))
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use crate::compare::{Ranking, Standing, made_up as ranking};

    fn sentence(rankings: &[Ranking], who: usize, yardstick: usize) -> String {
        super::standing(&Standing::new(rankings, who, yardstick))
            .trim_end()
            .replace('\n', " ")
    }

    #[test]
    fn only_what_the_table_does_not_show_is_said() {
        let rankings = [
            ranking(10, [100.0, 108.0, 200.0]),
            ranking(100, [1e3, 1.05e3, 2e4]),
        ];
        assert_eq!(sentence(&rankings, 1, 0), "");
        assert_eq!(
            sentence(&rankings, 0, 2),
            "a takes 0.050× the time of c at the largest size."
        );
        assert_eq!(
            sentence(&rankings, 2, 0),
            "c grows faster than a: on `random` as n^2.0 against n^1.0."
        );
    }
}

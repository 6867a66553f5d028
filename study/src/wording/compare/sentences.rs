//! What the figures say of each file, for someone who does not read the tables.

use std::{error::Error, fmt, path::Path};

use problem_spec::{pick, say};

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
        (None, Some(growth)) => say!(
            "{name} takes {time} at n = {size}, and grows as n^{growth:.1}.",
            "{name}: n = {size}에서 {time} 걸리고, 시간은 n^{growth:.1}에 비례합니다."
        ),
        (None, None) if size == 0 => say!("{name} takes {time}.", "{name}: {time} 걸립니다."),
        (None, None) => say!(
            "{name} takes {time} at n = {size}.",
            "{name}: n = {size}에서 {time} 걸립니다."
        ),
    })
}

fn against(name: &str, against: &Against) -> String {
    let other = &against.label;
    let (low, high) = (times(against.lowest_ratio), times(against.highest_ratio));
    let ratio = if low == high {
        low
    } else {
        say!("{low} to {high}", "{low}~{high}")
    };
    let ratio = pick(ratio.clone(), ratio.replace('×', "배"));
    let sentence = match (against.is_tie, against.has_sizes) {
        (true, false) => say!(
            "{name} ties with {other}.",
            "{name}: {other} 풀이와 속도가 비슷합니다."
        ),
        (true, true) => say!(
            "{name} ties with {other} at the largest size.",
            "{name}: 가장 큰 입력에서 {other} 풀이와 속도가 비슷합니다."
        ),
        (false, false) => say!(
            "{name} takes {ratio} the time of {other}.",
            "{name}: 걸린 시간이 {other}의 {ratio}입니다."
        ),
        (false, true) => say!(
            "{name} takes {ratio} the time of {other} at the largest size.",
            "{name}: 가장 큰 입력에서 걸린 시간이 {other}의 {ratio}입니다."
        ),
    };
    let Some(growth) = &against.faster_growth else {
        return sentence;
    };
    let (shape, own, yardsticks) = (&growth.shape, growth.own, growth.yardsticks);
    let (time, size) = (duration(growth.time.ns), growth.time.size);
    say!(
        "{sentence} It grows faster: on `{shape}` as n^{own:.1} against n^{yardsticks:.1}, which makes {time} at n = {size}.",
        "{sentence} 시간도 더 빨리 늘어납니다. `{shape}` 유형에서 n^{yardsticks:.1} 대신 n^{own:.1}에 비례해서, n = {size}에서는 {time} 걸립니다."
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

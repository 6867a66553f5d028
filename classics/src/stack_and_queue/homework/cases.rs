//! The rules of the input, and the inputs that solutions are tried on.

use super::{minute_by_minute, stack_of_tasks};
use crate::prelude::*;

fn rules(check: &mut Rules, plans: &[[String; 3]]) {
    check.length("plans", plans.len(), 3..=1000);
    let column = |index: usize| plans.iter().map(move |plan| &plan[index]);
    check.letters("plans[i][0]", column(0), LOWER);
    check.lengths("plans[i][0]", column(0).map(String::len), 2..=10);
    check.distinct("plans[i][0]", column(0));
    check.promise(
        pick(
            "plans[i][1] is a time from 00:00 to 23:59",
            "plans[i][1]은 00:00부터 23:59까지의 시각입니다",
        ),
        || column(1).all(|start| minutes_of(start).is_some()),
    );
    check.distinct("plans[i][1]", column(1));
    check.promise(
        pick(
            "plans[i][2] is a number from 1 to 100, with no leading zero",
            "plans[i][2]는 0으로 시작하지 않는 1 이상 100 이하의 수입니다",
        ),
        || {
            column(2).all(|playtime| {
                matches!(number_of(playtime), Some(1..=100)) && !playtime.starts_with('0')
            })
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"[["korean", "11:40", "30"], ["english", "12:10", "20"], ["math", "12:30", "40"]]"#,
        r#"["korean", "english", "math"]"#,
    ),
    (
        r#"[["science", "12:40", "50"], ["music", "12:20", "40"], ["history", "14:00", "30"], ["computer", "12:30", "100"]]"#,
        r#"["science", "history", "computer", "music"]"#,
    ),
    (
        r#"[["aaa", "12:00", "20"], ["bbb", "12:10", "30"], ["ccc", "12:40", "10"]]"#,
        r#"["bbb", "ccc", "aaa"]"#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[["aa", "09:00", "5"], ["bb", "09:01", "5"], ["cc", "09:02", "5"], ["dd", "10:00", "5"]]"#,
            about: pick(
                "Two paused tasks both end before the next one starts.",
                "다음 과제를 시작하기 전에 멈춰 둔 과제 둘이 모두 끝납니다.",
            ),
        },
        Trap {
            input: r#"[["aa", "09:00", "20"], ["bb", "09:10", "10"], ["cc", "09:30", "10"]]"#,
            about: pick(
                "A paused task ends in the very minute at which the next one starts.",
                "멈춰 둔 과제가 다음 과제의 시작 시각에 정확히 끝납니다.",
            ),
        },
        Trap {
            input: r#"[["aa", "09:00", "20"], ["bb", "09:05", "5"], ["cc", "09:20", "5"], ["dd", "09:30", "5"]]"#,
            about: pick(
                "One task is paused twice, and ends in time only because of the work between.",
                "한 과제가 두 번 멈추고, 그 사이에 한 만큼이 있어야 다음 과제 전에 끝납니다.",
            ),
        },
        Trap {
            input: r#"[["aa", "23:59", "100"], ["bb", "23:58", "100"], ["cc", "00:00", "1"]]"#,
            about: pick(
                "The tasks are not in order of time, and two of them end after midnight.",
                "과제가 시간순이 아니고, 그중 둘은 자정을 넘겨 끝납니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Round times often make one task end just as another starts.
    let step = if n <= 100 { rng.one_of(&[1, 10]) } else { 1 };
    let longest = rng.one_of(&[3, 6, 100]).min(100 / step);
    let last = LAST_MINUTE / step;
    let span = (n * rng.one_of(&[1, longest / 2, longest])).min(last);
    let opening = rng.one_of(&[0, 590 / step, last]).min(last - span);
    // The last of these has ten letters.
    let last_name = if rng.one_in(8) {
        26_usize.pow(10)
    } else {
        26 + n
    };
    let names = rng.distinct(n, 26..=last_name);
    let starts = rng.distinct(n, opening..=opening + span);
    let plan = |(name, start)| {
        let playtime = rng.usize(1..=longest) * step;
        [name_of(name), clock(start * step), playtime.to_string()]
    };
    names.into_iter().zip(starts).map(plan).collect()
}

/// Every task pauses the one before, and the work goes on for many days.
fn all_paused(n: usize, rng: &mut Rng) -> Input {
    let plan = |task| [name_of(26 + task), clock(LAST_MINUTE - task), "100".into()];
    rng.shuffled((0..n).map(plan))
}

classic! {
    number: 176_962;
    title: "과제 진행하기";
    level: 2;
    solution(plans: Vec<[String; 3]>) -> Vec<String>;
    approaches: [minute_by_minute if plans.len() <= 100, stack_of_tasks];
    exam_exponent: Some(1);
    size: plans.len(), in 3..=1000;
    shapes: [all_paused];
    timed_up_to: 200;
    draws: |n| if n <= 12 { 200 } else { 20 };
}

//! What was run and what was left out.
//!
//! Passing proves no more than the cases do, so a report always tells them.

use problem_spec::say;

use crate::{
    judge::{Findings, Isolation, Judgement},
    problem::{Basis, Role, Suite, Task},
    runner::Fault,
    values::answer,
    wording::{
        numbers::{count, counted, elapsed, memory},
        problem::size,
    },
};

pub fn coverage(task: &Task, judgement: &Judgement, findings: &Findings) -> String {
    let suite = &judgement.suite;
    let total = judgement.total();
    let is_rejected = judgement.failure().is_some();
    let mut lines = vec![counts(task, judgement, findings)];
    lines.extend(checked_against(task, judgement, findings));
    lines.extend(time_and_memory(judgement).filter(|_| !is_rejected));

    let has_crashed = findings
        .fault()
        .is_some_and(|call| call.outcome != Err(Fault::AnswerTooLong));
    if total.left_out > 0 && has_crashed && suite.basis != Basis::Examples {
        lines.push(say!(
            "The search stops at the first runtime error or time-out.",
            "런타임 에러나 시간 초과가 나면 그보다 큰 입력은 채점하지 않습니다."
        ));
    }
    if findings.out_of_time {
        lines.push(say!(
            "The judge's time (--budget) ran out.",
            "채점 시간 안에 모든 케이스를 실행하지 못했습니다. --budget으로 시간을 늘릴 수 있습니다."
        ));
    }
    lines.extend(state(findings.isolation));
    if total.left_out > 0 && !is_rejected {
        let (left_out, all) = (count(total.left_out), total.run + total.left_out);
        let (number, cases) = (count(all), counted(all, "case"));
        lines.push(say!(
            "That left out {left_out} of the {cases}. The examples, the largest inputs and the inputs of any \
             known mistakes were run.",
            "케이스 {number}개 중 {left_out}개는 실행하지 않았습니다. 입출력 예, 가장 큰 입력, 흔한 \
             실수를 드러내는 입력은 실행했습니다."
        ));
    }
    lines.join("\n")
}

fn state(isolation: Isolation) -> Option<String> {
    let remedy = match isolation {
        Isolation::None => return None,
        Isolation::FreshState => say!(
            "So each case began with fresh global and static variables, as on the site.",
            "그래서 사이트에서처럼 케이스마다 전역 변수와 static 변수를 처음 상태로 되돌려 실행했습니다."
        ),
        Isolation::OwnProcess => say!(
            "So each case had a process of its own, as on the site.",
            "그래서 사이트에서처럼 케이스마다 새 프로세스로 실행했습니다."
        ),
    };
    Some(say!(
        "The solution keeps state: a call can end differently after other calls. {remedy}",
        "이전 호출이 남긴 값에 따라 결과가 달라지는 풀이입니다. {remedy}"
    ))
}

fn time_and_memory(judgement: &Judgement) -> Option<String> {
    let time = elapsed(judgement.slowest()?);
    Some(match judgement.peak_bytes().map(memory) {
        Some(memory) => say!(
            "On the largest inputs, a call took at most {time} and {memory}.",
            "가장 큰 입력에서 시간은 최대 {time}, 메모리는 최대 {memory}입니다."
        ),
        None => say!(
            "On the largest inputs, a call took at most {time}.",
            "가장 큰 입력에서 시간은 최대 {time}입니다."
        ),
    })
}

fn counts(task: &Task, judgement: &Judgement, findings: &Findings) -> String {
    let (suite, total) = (&judgement.suite, judgement.total());
    let (run, cases) = (count(total.run), counted(total.run, "case"));
    let (examples, failed) = (examples(suite, findings), count(total.failed));
    match suite.basis {
        Basis::Given => given_inputs(task, suite, findings),
        Basis::Examples => say!(
            "{examples} Only the examples were run: nothing else was tried.",
            "{examples} 그 밖의 입력은 실행하지 않았습니다."
        ),
        _ if judgement
            .failure()
            .is_some_and(|failure| failure.call.is_bad_access()) =>
        {
            say!(
                "{examples} It fails when it is built with bounds checks, which end at the first such case.",
                "{examples} 범위 검사를 켜고 실행하면 오류가 납니다. 처음 오류가 난 케이스까지만 검사했습니다."
            )
        }
        _ if judgement.failure().is_some() => say!(
            "{examples} {failed} of {cases} failed.",
            "{examples} 케이스 {run}개 중 {failed}개에서 실패했습니다."
        ),
        _ if judgement.is_exhaustive() => say!(
            "All {cases} passed. That is every valid input.",
            "케이스 {run}개를 모두 통과했습니다. 가능한 입력은 이것이 전부입니다."
        ),
        _ => say!(
            "All {cases} passed. That is not every valid input.",
            "케이스 {run}개를 모두 통과했습니다. 가능한 입력을 모두 확인한 것은 아닙니다."
        ),
    }
}

/// Where the right answers came from, and how large the inputs got.
fn checked_against(task: &Task, judgement: &Judgement, findings: &Findings) -> Vec<String> {
    let suite = &judgement.suite;
    let run = (0..suite.len()).filter(|&id| suite.has_size(id) && findings.passed(id).is_some());
    let Some(largest) = run.map(|id| suite.size(id)).max() else {
        return Vec::new();
    };
    let largest = size(task, largest);
    let mut lines = Vec::new();
    match suite.basis {
        Basis::Generated => lines.push(say!(
            "It was checked against the reference up to {largest}.",
            "{largest}까지 기준 풀이와 비교했습니다."
        )),
        Basis::Cases if suite.is_answered_by_an_approach && judgement.failure().is_none() => {
            let name = &task.english_name;
            lines.push(say!(
                "It was checked against `{name}` up to {largest}.",
                "{largest}까지 내장 풀이와 비교했습니다."
            ));
            if findings
                .count(suite.ids(|role| role == Role::Harsh))
                .left_out
                > 0
            {
                lines.push(say!(
                    "Some harsher inputs were left out, since it takes long on them.",
                    "더 까다로운 입력 중 일부는 이 코드가 오래 걸려서 확인하지 못했습니다."
                ));
            }
        }
        _ => {}
    }
    lines
}

fn given_inputs(task: &Task, suite: &Suite, findings: &Findings) -> String {
    let (number, all) = (suite.len(), counted(suite.len(), "given input"));
    let failed = findings.count(0..suite.len()).failed;
    let is_unchecked =
        |&id: &usize| suite.expected(id).is_none() && findings.passed(id) == Some(true);
    let unchecked = (0..suite.len()).filter(is_unchecked).count();
    let passed = suite.len() - failed - unchecked;
    if unchecked == 0 {
        return say!(
            "{passed} of {all} passed. Nothing else was tried.",
            "지정한 입력 {number}개 중 {passed}개를 통과했습니다. 그 밖의 입력은 실행하지 않았습니다."
        );
    }
    let ran = if unchecked == suite.len() {
        say!("Ran {all}.", "지정한 입력 {number}개를 실행했습니다.")
    } else {
        say!(
            "Ran {all}: {passed} passed, {failed} failed, {unchecked} unchecked.",
            "지정한 입력 {number}개를 실행했습니다: 통과 {passed}개, 실패 {failed}개, 확인 불가 {unchecked}개."
        )
    };
    let is_as_assumed = |id| task.cases.is_as_assumed(&answer::read(suite.arguments(id)));
    let reason = if !(0..suite.len()).all(is_as_assumed) {
        say!(
            "An input has no sure answer if it lacks what everyone assumes, which `study show` lists.",
            "누구나 가정하는 조건에 어긋나는 입력은 기댓값을 정할 수 없습니다. 그 조건은 `study show`로 볼 수 있습니다."
        )
    } else if unchecked == suite.len() {
        say!(
            "Without a reference, the right answer is not known.",
            "기준 풀이가 없어서 기댓값을 알 수 없습니다."
        )
    } else {
        say!(
            "Without a reference, the right answer is known only for an example.",
            "기준 풀이가 없어서 입출력 예의 기댓값만 알 수 있습니다."
        )
    };
    format!("{ran} {reason}")
}

fn examples(suite: &Suite, findings: &Findings) -> String {
    let examples = findings.count(suite.ids(|role| role == Role::Example));
    let passed = examples.run - examples.failed;
    let number = examples.run + examples.left_out;
    let all = counted(number, "example");
    match examples.left_out {
        0 if passed == 0 => say!(
            "0 of {all} passed.",
            "입출력 예를 하나도 통과하지 못했습니다."
        ),
        0 if passed == number => say!(
            "{passed} of {all} passed.",
            "입출력 예는 {number}개 모두 통과했습니다."
        ),
        0 => say!(
            "{passed} of {all} passed.",
            "입출력 예 {number}개 중 {passed}개를 통과했습니다."
        ),
        untried => say!(
            "{passed} of {all} passed ({untried} not tried).",
            "입출력 예 {number}개 중 {passed}개를 통과했습니다({untried}개는 실행하지 않음)."
        ),
    }
}

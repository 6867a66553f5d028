//! The messages and notes that a report and the JSON both have.

use problem_spec::say;

use super::{difference, slowness::slowness};
use crate::{
    judge::{Call, Judgement, Verdict},
    problem::{Basis, Strength, Suite, Task},
    runner::Fault,
    selection::{Sign, Subject, Unused},
    text::{clipped, quoted},
    values::answer,
    wording::{
        problem::{caveat, short_name},
        runner::{fault, remark},
        values::arguments_of,
    },
};

/// How a call ended, unless its answer says it all.
pub fn message(suite: &Suite, call: &Call) -> Option<String> {
    match &call.outcome {
        Ok(actual) if suite.is_right(call.id, actual) => None,
        Ok(actual)
            if !suite.approximate
                && let Some(integer) = answer::overlong_integer(actual) =>
        {
            let integer = quoted(integer);
            Some(say!(
                "The integer {integer} does not fit in 64 bits.",
                "반환한 {integer} 값이 64비트 정수의 범위를 넘습니다."
            ))
        }
        Ok(actual) => {
            let expected = answer::read(suite.expected(call.id)?);
            difference::wrong_type(&expected, &answer::read(actual), suite.approximate)
        }
        Err(cause) => Some(fault(cause)),
    }
}

/// Why no case was run.
pub fn not_started(cause: &Fault) -> String {
    let message = fault(cause);
    let before = say!(
        "The file's top-level code failed, before any case.",
        "케이스를 실행하기 전에 함수 바깥의 코드에서 실패했습니다."
    );
    match Verdict::of(Err(cause)) {
        Verdict::CompileError => message,
        Verdict::TimeLimit => say!(
            "{before}\n{message} That is the time limit and 3 s for starting.",
            "{before}\n{message} 제한 시간에 실행 준비 시간 3초를 더한 값입니다."
        ),
        _ => format!("{before}\n{message}"),
    }
}

/// What the build with checks has found, beside a failure of the plain build.
fn bad_access(judgement: &Judgement) -> Option<String> {
    let call = judgement.findings.as_ref().ok()?.bad_access.as_ref()?;
    let how = message(&judgement.suite, call)?;
    if judgement.failure()?.call.id == call.id && judgement.suite.basis != Basis::Given {
        return Some(say!(
            "Built with bounds checks, it stops on the same input.\n{how}",
            "범위 검사를 켜고 실행하면 같은 입력에서 오류가 납니다.\n{how}"
        ));
    }
    let input = clipped(&arguments_of(judgement.suite.arguments(call.id)), 80);
    Some(say!(
        "Built with bounds checks, it stops on:\n{input}\n{how}",
        "범위 검사를 켜고 실행하면 다음 입력에서 오류가 납니다:\n{input}\n{how}"
    ))
}

/// What the verdict and the failing input leave unsaid.
pub fn notes(subject: &Subject, judgement: &Judgement) -> Vec<String> {
    let (task, suite) = (&subject.problem.task, &judgement.suite);
    let mut notes = Vec::from_iter(bad_access(judgement));
    notes.extend(judgement.remarks.iter().map(remark));
    notes.extend(suite.caveats.iter().map(caveat));
    notes.extend(
        judgement
            .slowness()
            .map(|found| slowness(task, found, suite.arguments(found.id))),
    );
    notes.extend(stopped(judgement));
    if judgement.fails_only_untested() {
        notes.push(say!(
            "The statement allows this input, but the site does not seem to test it: it accepts \
             files that fail on it. Nothing else failed.",
            "제한사항에 맞는 입력이지만 사이트의 테스트에는 없는 것으로 보입니다. 이 입력에서 틀리는 코드도 \
             사이트에서는 통과합니다. 그 밖의 입력에서는 실패하지 않았습니다."
        ));
    }
    notes.extend(subject.unused.map(|source| unused(task, source)));
    if judgement.is_by_chance() {
        notes.push(say!(
            "This failure does not repeat: the same call passed in another process, and not \
             because of state. Look for randomness, the order of a set, or memory that is never \
             initialised.",
            "같은 입력을 다른 프로세스에서 실행하면 통과하기도 하며, 이전 호출이 남긴 값 때문은 아닙니다. \
             난수, set의 순회 순서, 초기화하지 않은 메모리에 의존하는지 확인하세요."
        ));
    }
    notes
}

pub fn guessed_from(sign: Sign) -> String {
    match sign {
        Sign::Readme => say!(
            "It was recognised by the link in the README.",
            "README의 링크로 문제를 추정했습니다."
        ),
        Sign::Url => say!(
            "It was recognised by the link in the file.",
            "파일에 적힌 링크로 문제를 추정했습니다."
        ),
        Sign::FileName => say!(
            "It was recognised by the file's name.",
            "파일 이름으로 문제를 추정했습니다."
        ),
        Sign::FolderName => say!(
            "It was recognised by the folder's name.",
            "폴더 이름으로 문제를 추정했습니다."
        ),
    }
}

/// A call that never ended, where the note on slowness does not account for it.
fn stopped(judgement: &Judgement) -> Option<String> {
    let findings = judgement.findings.as_ref().ok()?;
    let (id, time) = findings.unfinished()?;
    if findings.slowness.is_some() {
        return None;
    }
    let input = clipped(&arguments_of(judgement.suite.arguments(id)), 60);
    let seconds = time.as_secs_f64();
    Some(say!(
        "A call was stopped after {seconds} s. That does not count, since the site is not known to \
         test such an input: {input}",
        "{seconds}초 안에 끝나지 않은 호출이 있습니다. 사이트가 이런 입력을 테스트하는지 알 수 없어서 \
         실패로 치지는 않았습니다: {input}"
    ))
}

fn unused(task: &Task, source: Unused) -> String {
    let name = short_name(task);
    match source {
        Unused::Reference if task.cases.strength() < Strength::OwnGenerator => say!(
            "The folder's reference was not used, because {name} is built in. It is used only \
             beside both a generator and a README with the examples.",
            "{name} 문제는 내장되어 있어서 폴더의 기준 풀이는 쓰지 않았습니다. 기준 풀이로 채점하려면 \
             입출력 예가 담긴 README와 입력 생성기가 모두 있어야 합니다."
        ),
        Unused::Reference => say!(
            "The folder's reference was not used, because {name} is built in.",
            "{name} 문제는 내장되어 있어서 폴더의 기준 풀이는 쓰지 않았습니다."
        ),
        Unused::BuiltInCases => say!(
            "The built-in cases of {name} were not used, because the folder has its own reference \
             and generator.",
            "폴더에 기준 풀이와 입력 생성기가 있어서 {name} 문제의 내장 케이스는 쓰지 않았습니다."
        ),
    }
}

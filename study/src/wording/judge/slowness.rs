//! What is said of a right file whose time grows faster than it needs to.

use problem_spec::say;

use crate::{
    judge::Slowness,
    problem::Task,
    wording::{numbers::elapsed, problem::size},
};

pub fn slowness(task: &Task, Slowness { shape, step }: &Slowness) -> String {
    let [(smaller, quick), (larger, slow)] = [step.smaller, step.larger].map(|call| {
        let time = elapsed(call.time);
        (size(task, call.size), time)
    });
    let (own, exams) = (step.exponent(), step.exam_exponent);
    let exam_time = elapsed(step.exam_times[1]);
    let measured = if step.larger.is_cut_off {
        say!(
            "It is slow on inputs of the shape `{shape}`: {quick} at {smaller}, and more than \
             {slow} at {larger}. The exam approach takes {exam_time} there in Rust, and grows \
             about as n^{exams}.",
            "`{shape}` 유형의 입력에서 느립니다. {smaller}에서는 {quick} 걸렸지만 {larger}에서는 {slow} \
             안에 끝나지 않았습니다. Rust로 쓴 내장 풀이는 같은 입력에 {exam_time} 걸리고, 시간이 대략 \
             n^{exams}에 비례합니다."
        )
    } else {
        say!(
            "It is slow on inputs of the shape `{shape}`: {quick} at {smaller}, and {slow} at \
             {larger}. That grows as n^{own:.1}, where about n^{exams} will do.",
            "`{shape}` 유형의 입력에서 느립니다. {smaller}에서 {quick}, {larger}에서 {slow} 걸렸습니다. \
             시간이 n^{own:.1}에 비례해 늘어나는데, 내장 풀이는 대략 n^{exams}에 비례합니다."
        )
    };
    let on_the_site = if task
        .classic
        .is_some_and(classics::Classic::has_efficiency_tests)
    {
        say!(
            "This problem has efficiency tests, which it may fail.",
            "이 문제에는 효율성 테스트가 있어서 거기서 실패할 수 있습니다."
        )
    } else {
        say!(
            "This problem has no efficiency tests, so the site may accept it all the same.",
            "이 문제에는 효율성 테스트가 없어서 사이트에서는 통과할 수도 있습니다."
        )
    };
    format!("{measured} {on_the_site}")
}

//! What is said of a right file whose time grows faster than it needs to.

use crate::{
    judge::Slowness,
    problem::Task,
    wording::{numbers::duration, problem::size},
};

pub fn slowness(task: &Task, Slowness { shape, step }: &Slowness) -> String {
    let [(smaller, quick), (larger, slow)] = [step.smaller, step.larger].map(|call| {
        let time = duration(call.time.as_secs_f64() * 1e9);
        (size(task, call.size), time)
    });
    let (own, exams) = (step.exponent(), step.exam_exponent);
    let exam_time = duration(step.exam_time.as_secs_f64() * 1e9);
    let measured = if step.larger.is_cut_off {
        format!(
            "It is slow on inputs of the shape `{shape}`: {quick} at {smaller}, and more than \
             {slow} at {larger}. The exam approach takes {exam_time} there in Rust, and grows \
             about as n^{exams}."
        )
    } else {
        format!(
            "It is slow on inputs of the shape `{shape}`: {quick} at {smaller}, and {slow} at \
             {larger}. That grows as n^{own:.1}, where about n^{exams} will do."
        )
    };
    let on_the_site = if task
        .classic
        .is_some_and(classics::Classic::has_efficiency_tests)
    {
        "This problem has efficiency tests, which it may fail."
    } else {
        "This problem has no efficiency tests, so the site may accept it all the same."
    };
    format!("{measured} {on_the_site}")
}

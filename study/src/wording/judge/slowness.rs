//! What is said of a right file whose time grows faster than it needs to.

use problem_spec::say;

use crate::{
    judge::Slowness,
    problem::Task,
    wording::{
        numbers::{duration, elapsed},
        problem::size,
    },
};

const HOUR: f64 = 3600.0;

pub fn slowness(task: &Task, slowness: &Slowness) -> String {
    let Slowness { shape, step, .. } = slowness;
    let [(smaller, quick), (larger, slow)] = [step.smaller, step.larger].map(|call| {
        let time = elapsed(call.time);
        (size(task, call.size), time)
    });
    let (own, exams) = (step.exponent(), step.exam_exponent);
    let exam_time = elapsed(step.exam_times[1]);
    let measured = if step.larger.is_cut_off {
        say!(
            "It is slow on inputs of the shape `{shape}`: {quick} of processor time at {smaller}, and more than \
             {slow} at {larger}. The exam approach takes {exam_time} there in Rust, and grows \
             about as n^{exams}.",
            "`{shape}` 유형의 입력에서 느립니다. CPU 시간으로 {smaller}에서는 {quick} 걸렸지만 {larger}에서는 {slow} \
             안에 끝나지 않았습니다. Rust로 쓴 내장 풀이는 같은 입력에 {exam_time} 걸리고, 시간이 대략 \
             n^{exams}에 비례합니다."
        )
    } else {
        say!(
            "It is slow on inputs of the shape `{shape}`: {quick} of processor time at {smaller}, and {slow} at \
             {larger}. That grows as n^{own:.1}, where about n^{exams} will do.",
            "`{shape}` 유형의 입력에서 느립니다. CPU 시간으로 {smaller}에서 {quick}, {larger}에서 {slow} 걸렸습니다. \
             시간이 n^{own:.1}에 비례해 늘어나는데, 내장 풀이는 대략 n^{exams}에 비례합니다."
        )
    };
    let mut sentences = vec![measured, at_the_limit(task, slowness)];
    if task.has_efficiency_tests {
        sentences.push(say!(
            "This problem also has efficiency tests, which allow far less.",
            "이 문제에는 제한 시간이 훨씬 짧은 효율성 테스트도 있습니다."
        ));
    }
    sentences.join(" ")
}

fn at_the_limit(task: &Task, slowness: &Slowness) -> String {
    let (measured, limit) = (slowness.step.larger, size(task, slowness.largest_size));
    if measured.size == slowness.largest_size {
        return say!(
            "That size is the statement's limit, and the site allows 10 s.",
            "이 크기가 제한사항의 최대이고, 사이트의 제한 시간은 10초입니다."
        );
    }
    let seconds = slowness.seconds_at_the_limit();
    let time = duration(seconds * 1e9);
    let estimate = if seconds > HOUR {
        say!("more than an hour", "1시간 이상")
    } else if measured.is_cut_off {
        say!("at least {time}", "{time} 이상")
    } else {
        say!("about {time}", "약 {time}")
    };
    say!(
        "At the statement's limit, {limit}, that comes to {estimate}, and the site allows 10 s.",
        "제한사항의 최대 크기({limit})에서는 {estimate} 걸릴 것으로 보이며, 사이트의 제한 시간은 10초입니다."
    )
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use crate::{
        catalog,
        judge::{Slowness, Step, TimeAt},
    };

    #[test]
    fn the_time_is_carried_on_to_the_statements_limit() {
        let at = |size, ms| TimeAt {
            size,
            time: Duration::from_millis(ms),
            is_cut_off: false,
        };
        let quadratic = Slowness {
            shape: "random".into(),
            step: Step {
                smaller: at(1000, 5),
                larger: at(10_000, 500),
                exam_exponent: 1,
                exam_times: [Duration::ZERO; 2],
            },
            largest_size: 100_000,
        };
        let told = super::slowness(&catalog::find("42578").unwrap().task, &quadratic);
        assert!(
            told.ends_with("100,000, that comes to about 50.0 s, and the site allows 10 s."),
            "{told}"
        );
    }
}

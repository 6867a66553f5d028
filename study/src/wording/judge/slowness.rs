//! What is said of a right file that is slower than it needs to be.

use problem_spec::say;

use crate::{
    judge::{Slowness, Yardstick},
    problem::Task,
    text::clipped,
    wording::{
        numbers::{duration, elapsed},
        problem::size,
        values::arguments_of,
    },
};

const HOUR: f64 = 3600.0;

/// `arguments` are those of the slow call.
pub fn slowness(task: &Task, slowness: &Slowness, arguments: &str) -> String {
    let (size, time) = (size(task, slowness.call.size), elapsed(slowness.call.time));
    let input = clipped(&arguments_of(arguments), 70);
    let measured = if slowness.call.is_cut_off {
        say!(
            "It is slow on this input, with {size}:\n{input}\nIt did not finish within {time}.",
            "다음 입력({size})에서 느립니다:\n{input}\n{time} 안에 끝나지 않았습니다."
        )
    } else {
        say!(
            "It is slow on this input, with {size}:\n{input}\nIt takes {time} of processor time.",
            "다음 입력({size})에서 느립니다:\n{input}\nCPU 시간으로 {time} 걸렸습니다."
        )
    };
    let mut sentences = vec![measured, beside(&slowness.beside)];
    if let Some(own) = slowness.exponent().filter(|_| !slowness.call.is_cut_off) {
        sentences.push(say!(
            "The file's time grows about as n^{own:.1}.",
            "이 코드의 시간은 대략 n^{own:.1}에 비례해 늘어납니다."
        ));
    }
    sentences.push(at_the_limit(task, slowness));
    if task.has_efficiency_tests {
        sentences.push(say!(
            "This problem also has efficiency tests, which allow far less.",
            "이 문제에는 제한 시간이 훨씬 짧은 효율성 테스트도 있습니다."
        ));
    }
    sentences.join(" ")
}

fn beside(yardstick: &Yardstick) -> String {
    match *yardstick {
        Yardstick::ExamSolution(time) => {
            let time = elapsed(time);
            say!(
                "The exam solution in the same language takes {time}.",
                "같은 언어로 쓴 모범 답안은 {time} 걸립니다."
            )
        }
        Yardstick::Rust { time, exponent } => {
            let time = elapsed(time);
            say!(
                "The exam approach takes {time} in Rust, and grows about as n^{exponent}.",
                "Rust로 쓴 내장 풀이는 {time} 걸리고, 시간이 대략 n^{exponent}에 비례합니다."
            )
        }
    }
}

fn at_the_limit(task: &Task, slowness: &Slowness) -> String {
    let (measured, limit) = (slowness.call, size(task, slowness.largest_size));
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
    } else if measured.is_cut_off || slowness.smaller.is_none() {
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
        judge::{Slowness, TimeAt, Yardstick},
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
            id: 0,
            call: at(10_000, 500),
            smaller: Some(at(1000, 5)),
            beside: Yardstick::ExamSolution(Duration::from_millis(1)),
            largest_size: 100_000,
        };
        let told = super::slowness(&catalog::find("42578").unwrap().task, &quadratic, "[1]");
        assert!(
            told.ends_with("100,000, that comes to about 50.0 s, and the site allows 10 s."),
            "{told}"
        );
    }
}

//! What a problem is called, and what its cases leave out.

use std::{error::Error, fmt};

use problem_spec::{pick, say};

use super::{
    layout::prose,
    numbers::{count, counted},
    runner::fault,
};
use crate::{
    catalog::{self, NotFound},
    problem::{Caveat, SizeName, SizesEnd, Task},
    runner::Fault,
    text::{clipped, printable, quoted},
};

/// Such as `dart-game · 17682 · [1차] 다트 게임`. In Korean, the site's names are enough.
pub fn heading(task: &Task) -> String {
    pick(all_names(task), short_heading(task))
}

/// What to call the problem in a command.
pub fn name_to_type(task: &Task) -> String {
    task.number
        .map_or_else(|| task.name.clone(), |number| number.to_string())
}

/// What to call the problem in a message. In Korean, that is its number if it has one.
pub fn short_name(task: &Task) -> String {
    pick(task.name.clone(), name_to_type(task))
}

fn all_names(task: &Task) -> String {
    let mut parts = Vec::new();
    for part in [
        Some(task.english_name.clone()),
        Some(task.name.clone()),
        task.number.map(|number| number.to_string()),
        task.title.clone(),
    ]
    .into_iter()
    .flatten()
    {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    printable(&parts.join(" · "))
}

/// Such as `17682 · [1차] 다트 게임`: the site's names for it, where it has them.
pub fn short_heading(task: &Task) -> String {
    match (task.number, &task.title) {
        (Some(number), Some(title)) => printable(&format!("{number} · {title}")),
        _ => all_names(task),
    }
}

pub fn size(task: &Task, size: usize) -> String {
    let number = count(size);
    match &task.size_name {
        SizeName::Variable(name) => format!("{} = {number}", name()),
        SizeName::Words(in_words) => in_words(size),
    }
}

/// What to do about a name that is no built-in problem's.
pub fn instead_of(unknown: &str) -> String {
    let near: Vec<_> = catalog::near(unknown)
        .iter()
        .map(|problem| format!("  {}\n", heading(&problem.task)))
        .collect();
    let next = prose(&say!(
        "`study list` shows the built-in problems. For any other, put your file into a folder of its own, \
         paste its page into a README.md there, and run `study judge FILE`.",
        "내장 문제는 `study list`로 볼 수 있습니다. 그 밖의 문제는 풀이 파일을 새 폴더에 옮기고 문제 페이지를 그 폴더의 \
         README.md에 붙여 넣은 뒤 `study judge 파일`을 실행하세요."
    ));
    if near.is_empty() {
        return next;
    }
    let near = near.concat();
    say!(
        "Perhaps you mean:\n{near}{next}",
        "비슷한 문제:\n{near}{next}"
    )
}

impl Error for NotFound {}

impl fmt::Display for NotFound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown(name) => {
                let (name, instead) = (quoted(name), instead_of(name));
                say!(
                    "unknown problem {name}\n{instead}",
                    "{name} 문제는 내장되어 있지 않습니다\n{instead}"
                )
            }
            Self::SharedTitle(title, numbers) => {
                let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
                let (title, numbers) = (quoted(title), numbers.join(", "));
                say!(
                    "several problems have the title {title}. Give one of their numbers: {numbers}",
                    "제목이 같은 문제가 여러 개입니다({title}). 번호로 지정하세요: {numbers}"
                )
            }
        })
    }
}

pub fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::TooManyCases => say!(
            "The problem has more cases than the judge can hold.",
            "테스트 케이스가 너무 많아서 일부만 사용했습니다."
        ),
        Caveat::NoCasesYet(name) => say!(
            "{name} has no cases yet: give its `Problem` some.",
            "{name} 문제에는 아직 테스트 케이스가 없습니다. `Problem` 구현에 추가하세요."
        ),
        Caveat::PastedAnswer => say!(
            "Where nothing else knew the right answer, the pasted one was expected.",
            "정답을 알 수 없는 입력은 붙여 넣은 기댓값으로 채점했습니다."
        ),
        Caveat::WrongPastedAnswer => say!(
            "A pasted expected answer differs from the problem's own, and was not used.",
            "붙여 넣은 기댓값이 정답과 달라서 쓰지 않았습니다."
        ),
        Caveat::NoReference => say!(
            "The folder has a generator, but its reference is missing: add `reference.py`, or \
             one in any other language.",
            "폴더에 입력 생성기는 있지만 기준 풀이가 없습니다. `reference.py`나 `reference.java` 같은 \
             파일을 추가하세요."
        ),
        Caveat::NoGenerator => say!(
            "The folder has a reference, but its generator is missing: add `inputs.py` with a \
             function `generate(n)`.",
            "폴더에 기준 풀이는 있지만 입력 생성기가 없습니다. `generate(n)` 함수가 있는 `inputs.py`나 \
             `inputs.java`를 추가하세요."
        ),
        Caveat::NoReferenceOrGenerator => say!(
            "To try more inputs, put `reference.py` (any right solution) and `inputs.py` (a \
             function `generate(n)`) beside the README.",
            "더 많은 입력으로 채점하려면 README 옆에 기준 풀이 `reference.py`(어떤 정답 코드든 됩니다)와 입력 \
             생성기 `inputs.py`(`generate(n)` 함수)를 두세요. Java나 JavaScript로 써도 됩니다."
        ),
        Caveat::TablesNotRead(number) => {
            let tables = counted(*number, "more table");
            say!(
                "The README has {tables} that may hold examples and that the judge did not read. It reads \
                 those under the heading of the examples that have the columns of the first.",
                "README에 입출력 예일 수도 있지만 읽지 않은 표가 {number}개 더 있습니다. 입출력 예 제목 \
                 아래에 있고 첫 표와 열이 같은 표만 읽습니다."
            )
        }
        Caveat::FractionsFromReference => say!(
            "The examples' answers are whole numbers, but the reference's are not always. So \
             answers were compared as floating-point numbers, within a millionth.",
            "입출력 예의 답은 모두 정수이지만 기준 풀이의 답에는 소수도 있어서, 오차를 100만분의 1까지 \
             허용해 비교했습니다."
        ),
        Caveat::NotSeeded => say!(
            "The generator gives other inputs in each run, so another run may find more. Take \
             all its chance from Python's `random` functions, from `Math.random()`, or in Java from \
             a second parameter: `generate(int n, Random random)`.",
            "입력 생성기가 실행할 때마다 다른 입력을 만들기 때문에, 다시 채점하면 반례가 더 나올 수 \
             있습니다. 난수는 Python의 `random` 함수, `Math.random()`, Java라면 \
             `generate(int n, Random random)`의 둘째 매개변수에서만 얻으세요."
        ),
        Caveat::Thinned(size) => {
            let size = count(*size);
            say!(
                "From n = {size} on, the reference or the generator is too slow for all the inputs of a \
                 size. How many were tried depends on this machine's speed.",
                "n = {size}부터는 기준 풀이나 입력 생성기가 느려서 입력을 일부만 만들었습니다. 그 개수는 \
                 컴퓨터 속도에 따라 달라집니다."
            )
        }
        Caveat::SizesEnd(end) => sizes_end(end),
    }
}

fn sizes_end(end: &SizesEnd) -> String {
    match end {
        SizesEnd::NoLimit => say!(
            "The generator has larger sizes, but no limit to them was found. To have the largest \
             tried, make it return `None` above a limit of at most 2,147,483,647.",
            "입력 생성기가 더 큰 입력도 만들지만 n의 상한을 찾지 못했습니다. 가장 큰 입력까지 채점하려면 \
             상한(최대 2,147,483,647)을 넘는 n에는 `None`이나 `null`을 반환하세요."
        ),
        SizesEnd::LargeInputs => say!(
            "The sizes end where they do because larger inputs would pass 16 MiB.",
            "입력이 16 MiB를 넘게 되어 더 큰 입력은 채점하지 않았습니다."
        ),
        SizesEnd::LargeAnswers => say!(
            "The sizes end where they do because larger answers pass 16 MiB.",
            "답이 16 MiB를 넘어서 더 큰 입력은 채점하지 않았습니다."
        ),
        SizesEnd::SlowGenerator => say!(
            "The sizes end where they do because the generator gets slow there.",
            "입력 생성기가 느려져서 더 큰 입력은 채점하지 않았습니다."
        ),
        SizesEnd::SlowReference => say!(
            "The sizes end where they do because the reference gets slow there.",
            "기준 풀이가 느려져서 더 큰 입력은 채점하지 않았습니다."
        ),
        SizesEnd::GeneratorGivesOut { size, fault } => {
            let (size, gist) = (count(*size), gist(fault));
            say!(
                "The sizes end where they do because the generator fails at n = {size}, with {gist}.",
                "입력 생성기가 n = {size}에서 실패해 더 큰 입력은 채점하지 않았습니다. 원인: {gist}"
            )
        }
        SizesEnd::ReferenceGivesOut { size, fault } => {
            let (size, gist) = (count(*size), gist(fault));
            say!(
                "The sizes end where they do because the reference fails at n = {size}, with {gist}.",
                "기준 풀이가 n = {size}에서 실패해 더 큰 입력은 채점하지 않았습니다. 원인: {gist}"
            )
        }
    }
}

/// The line of a crash that names it. Python puts that last, and others first.
fn gist(crash: &Fault) -> String {
    let message = match crash {
        Fault::Died { exit, .. } => exit.status.clone(),
        other => fault(other),
    };
    let names_it = |line: &&str| {
        !line.starts_with(char::is_whitespace)
            && (line.contains("Error") || line.contains("Exception"))
    };
    let line = message.lines().rfind(names_it).or(message.lines().last());
    format!("`{}`", clipped(line.unwrap_or_default(), 100))
}

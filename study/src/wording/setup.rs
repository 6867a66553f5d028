//! What is wrong with a folder's table, reference or generator.

use std::{error::Error, fmt};

use problem_spec::say;

use super::{
    layout::{output, prose},
    numbers::counted,
    problem::caveat,
    reading::{odd_cell, parameter_list, wrong_type},
    runner::fault,
    values::{arguments_of, in_short},
};
use crate::{
    problem::folder::{Misstep, SetupError},
    text::{clipped, printable, quoted, unbroken_path},
};

impl Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&setup_error(self))
    }
}

fn setup_error(error: &SetupError) -> String {
    match error {
        SetupError::CannotRun(file) => {
            let file = unbroken_path(file);
            say!("cannot run {file}", "{file} 파일을 실행할 수 없습니다")
        }
        SetupError::DoesNotLoad { file, fault: cause } => {
            let (file, cause) = (unbroken_path(file), output(&fault(cause)));
            say!(
                "{file} does not load:\n{cause}",
                "{file} 파일을 불러오지 못했습니다.\n{cause}"
            )
        }
        SetupError::TwoFiles { folder, stem } => {
            let folder = unbroken_path(folder);
            say!(
                "{folder} has more than one `{stem}` file: keep one",
                "{folder} 폴더에 `{stem}` 파일이 여러 개입니다. 하나만 남기세요"
            )
        }
        SetupError::GeneratorLanguage(file) => {
            let file = unbroken_path(file);
            say!(
                "{file} must be in Python, JavaScript or Java",
                "{file} 파일은 Python, JavaScript, Java 중 하나로 써야 합니다"
            )
        }
        SetupError::NoInputs(file) => {
            let file = unbroken_path(file);
            say!(
                "{file} gives no input at any size",
                "{file} 파일이 어떤 크기에서도 입력을 만들지 않습니다"
            )
        }
        SetupError::Call {
            file,
            arguments,
            misstep: how,
        } => {
            let (file, input, how) = (unbroken_path(file), short_input(arguments), misstep(how));
            say!(
                "{file} fails on the input {input}\n{how}",
                "{file} 파일이 다음 입력에서 실패합니다: {input}\n{how}"
            )
        }
        SetupError::Rounded(file) => {
            let file = unbroken_path(file);
            say!(
                "the integers of {file} pass 2^53, above which JavaScript's numbers are not exact. Use \
                 BigInt or another language for it, or make the generator's inputs smaller",
                "{file} 파일의 정수가 2^53을 넘어서 JavaScript의 숫자로는 정확히 나타낼 수 없습니다. \
                 BigInt나 다른 언어를 쓰거나, 입력 생성기의 값을 줄이세요"
            )
        }
        SetupError::NothingToTime(caveats) => {
            let caveats = caveats.iter().map(caveat).collect::<Vec<_>>().join(" ");
            say!(
                "there is nothing to time the files on. {caveats}",
                "시간을 잴 입력이 없습니다. {caveats}"
            )
        }
        SetupError::ForEveryFile(cause) => format!("{cause:#}"),
        SetupError::OddCell(cell) => in_doubt(&odd_cell(cell)),
        SetupError::Columns(names) => {
            let names = parameter_list(names);
            in_doubt(&say!(
                "The parameters of `solution` do not fit the example table, whose columns {names} were \
                 read as its arguments. If one of them is a label or a note, take it out of the \
                 table. If not, correct the parameters of `solution`.",
                "입출력 예 표의 {names} 열을 인자로 읽었는데 `solution`의 매개변수와 맞지 않습니다. 번호나 \
                 설명을 적은 열이 있으면 표에서 빼고, 없으면 `solution`의 매개변수를 고치세요."
            ))
        }
        SetupError::InputDoesNotFit {
            arguments,
            is_generated,
            wide_integer,
        } => in_doubt(&does_not_fit(arguments, *is_generated, *wide_integer)),
    }
}

fn in_doubt(cause: &str) -> String {
    let cause = prose(cause);
    say!(
        "a call failed, but the fault may be the set-up's.\n{cause}",
        "통과하지 못한 케이스가 있지만, 원인이 풀이가 아니라 표나 입력에 있을 수 있습니다.\n{cause}"
    )
}

fn does_not_fit(arguments: &str, is_generated: bool, wide_integer: Option<i64>) -> String {
    let input = short_input(arguments);
    let mut sentences = vec![say!(
        "The parameters of `solution` cannot take the input {input}.",
        "`solution`의 매개변수로는 다음 입력을 받을 수 없습니다: {input}."
    )];
    sentences.extend(wide_integer.map(|integer| {
        say!(
            "{integer} does not fit an `int`, which has 32 bits.",
            "{integer} 값은 32비트 `int`의 범위를 넘습니다."
        )
    }));
    sentences.push(if is_generated {
        say!(
            "Either the generator goes past the problem's limits, or the signature needs a wider type.",
            "입력 생성기가 제한사항을 벗어났거나, 매개변수에 더 큰 타입이 필요합니다."
        )
    } else {
        say!(
            "Either the input goes past the problem's limits, or the signature needs a wider type.",
            "입력값이 제한사항을 벗어났거나, 매개변수에 더 큰 타입이 필요합니다."
        )
    });
    sentences.join(" ")
}

fn short_input(arguments: &str) -> String {
    clipped(&arguments_of(arguments), 200)
}

fn misstep(misstep: &Misstep) -> String {
    let by_the_table = |cause: String| {
        say!(
            "By the example table, {cause}.",
            "입출력 예 표와 비교하면 {cause}."
        )
    };
    prose(&match misstep {
        Misstep::Fault(cause) => return output(&fault(cause)),
        Misstep::OverlongInteger(integer) => {
            let integer = quoted(integer);
            say!(
                "It returns the integer {integer}, which does not fit in 64 bits. The judge cannot hold it \
                 exactly, so make the generator's inputs smaller.",
                "반환한 {integer} 값이 64비트 범위를 넘어서 정확히 다룰 수 없습니다. 입력 생성기의 값을 \
                 줄이세요."
            )
        }
        Misstep::WrongOnExample { expected, actual } => {
            let (expected, actual) = (in_short(expected), in_short(actual));
            say!(
                "That is an example, whose answer is {expected} and not {actual}.",
                "입출력 예와 답이 다릅니다. 기댓값: {expected}, 실행 결과: {actual}"
            )
        }
        Misstep::NoAnswer(value) => {
            let value = in_short(value);
            say!(
                "It returns {value}.",
                "답으로 쓸 수 없는 값을 반환했습니다: {value}"
            )
        }
        Misstep::WrongAnswerType(wrong) => {
            by_the_table(wrong_type(&say!("its answer", "반환한 값"), wrong))
        }
        Misstep::AnswersDiffer => say!(
            "It gives different answers to it. Problems with several right answers are not supported.",
            "같은 입력에 실행할 때마다 다른 답을 냅니다. 정답이 여러 개인 문제는 지원하지 않습니다."
        ),
        Misstep::NotArguments { names, returned } => {
            let (number, arguments) = (names.len(), counted(names.len(), "argument"));
            let (names, returned) = (printable(&names.join(", ")), in_short(returned));
            say!(
                "`generate` must return a list of {arguments}, `[{names}]`, and returned {returned}.",
                "`generate`는 인자 {number}개의 목록(`[{names}]`)을 반환해야 합니다. 반환한 값: {returned}"
            )
        }
        Misstep::WrongArgumentType { name, wrong } => {
            by_the_table(wrong_type(&quoted(name), wrong))
        }
    })
}

//! Why a file, a table or some arguments could not be read.

use std::{error::Error, fmt};

use problem_spec::{pick, say};

use crate::{
    reading::{
        FileError, LineError, OddCell, TableError, arguments::ArgumentError, site::Unjudgeable,
    },
    text::{printable, quoted},
    values::{Type, WrongType},
};

impl Error for FileError {}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(cause) => cause.clone(),
            Self::Missing => say!("there is no such file", "그런 파일이 없습니다"),
            Self::NotPermitted => say!("permission denied", "읽기 권한이 없습니다"),
            Self::LinkLoop => say!(
                "a link leads back to a folder that it is in",
                "자신이 들어 있는 폴더를 가리키는 링크입니다"
            ),
            Self::NotRegular => say!("it is not a regular file", "일반 파일이 아닙니다"),
            Self::TooLarge { max_mib } => say!(
                "it is larger than {max_mib} MiB",
                "크기가 {max_mib} MiB를 넘습니다"
            ),
            Self::TooDeep { max_depth } => say!(
                "its quotes, lists or HTML are nested more than {max_depth} deep",
                "인용, 목록, HTML이 {max_depth}단계보다 깊게 중첩되어 있습니다"
            ),
            Self::NotUtf8 => say!(
                "it is not UTF-8: save it as UTF-8",
                "인코딩이 UTF-8이 아닙니다. UTF-8로 저장하세요"
            ),
        })
    }
}

impl Error for LineError {}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLong => say!("the line is longer than 1 MiB", "한 줄이 1 MiB를 넘습니다"),
            Self::NotUtf8 => say!(
                "the text is not UTF-8: save the file as UTF-8",
                "인코딩이 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요"
            ),
        })
    }
}

impl Error for TableError {}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&table_error(self))
    }
}

fn table_error(error: &TableError) -> String {
    match error {
        TableError::Unjudgeable(Unjudgeable::TakesCallback) => say!(
            "`solution` takes a callback, which the judge cannot supply",
            "`solution`이 콜백 함수를 받는 문제는 채점할 수 없습니다"
        ),
        TableError::Unjudgeable(Unjudgeable::SeveralRightAnswers) => say!(
            "the problem has several right answers",
            "정답이 여러 개인 문제입니다"
        ),
        TableError::Unjudgeable(Unjudgeable::ContradictsAcceptedSolutions) => say!(
            "the example table contradicts the solutions that the site accepts",
            "입출력 예 표가 사이트에서 통과하는 풀이의 답과 다릅니다"
        ),
        TableError::NoTable => say!(
            "the statement has no example table",
            "문제 설명에 입출력 예 표가 없습니다"
        ),
        TableError::NoRows => say!(
            "the example table has no rows",
            "입출력 예 표에 행이 없습니다"
        ),
        TableError::TooFewColumns => say!(
            "the example table needs a column for each parameter and one for the answer",
            "입출력 예 표에는 매개변수마다 열이 하나씩 있고, 답을 적은 열도 있어야 합니다"
        ),
        TableError::UnevenRows => say!(
            "the rows of the example table differ in length",
            "입출력 예 표의 행마다 칸 수가 다릅니다"
        ),
        TableError::DifferentParameters => say!(
            "the example tables name different parameters",
            "입출력 예 표마다 매개변수 이름이 다릅니다"
        ),
        TableError::EmptyCell { column } => {
            in_column(column, &say!("a cell is empty", "빈 칸이 있습니다"))
        }
        TableError::NotJson { column, cell } => {
            let cell = quoted(cell);
            in_column(
                column,
                &say!("{cell} is not JSON", "{cell} 칸이 JSON 형식이 아닙니다"),
            )
        }
        TableError::OverlongInteger { column, integer } => {
            let integer = quoted(integer);
            in_column(
                column,
                &say!(
                    "{integer} does not fit in 64 bits",
                    "{integer} 값이 64비트 범위를 넘습니다"
                ),
            )
        }
        TableError::WrongType { column, row, wrong } => in_column(
            column,
            &wrong_type(&say!("row {row}", "{row}번째 행"), wrong),
        ),
    }
}

fn in_column(column: &str, cause: &str) -> String {
    let column = quoted(column);
    say!(
        "the column {column} of the example table cannot be read: {cause}",
        "입출력 예 표의 {column} 열을 읽을 수 없습니다: {cause}"
    )
}

impl Error for ArgumentError {}

impl fmt::Display for ArgumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Missing { name, all } => {
                let (name, all) = (quoted(name), parameter_list(all));
                say!(
                    "{name} is missing: expected {all}",
                    "{name} 값이 빠졌습니다. 필요한 값: {all}"
                )
            }
            Self::NotJson {
                place,
                parameter,
                fault,
            } => {
                let (name, noun) = (quoted(&parameter.name), noun(&parameter.kind));
                match fault {
                    // The JSON library has its words for the fault only in English.
                    Some(fault) => say!(
                        "{place}: {name} should be {noun}: {fault}",
                        "{place}: {name} 값을 여기서부터 읽을 수 없습니다. JSON 형식으로 쓰고, 문자열은 큰따옴표로 감싸세요. 필요한 타입: {noun}"
                    ),
                    None => say!(
                        "{place}: {name} should be {noun}: it ends too early",
                        "{place}: {name} 값이 중간에 끝났습니다. 필요한 타입: {noun}"
                    ),
                }
            }
            Self::WrongType { name, wrong } => wrong_type(&quoted(name), wrong),
            Self::UnreadableAnswer(text) => {
                let text = quoted(text);
                say!(
                    "the pasted expected answer {text} cannot be read exactly. Write it as JSON, or leave its line out",
                    "붙여 넣은 기댓값({text})을 정확히 읽을 수 없습니다. JSON으로 고치거나 그 줄을 빼세요"
                )
            }
            Self::TooMany { place, all } => {
                let all = parameter_list(all);
                say!(
                    "{place}: expected {all} and nothing more",
                    "{place}: 값이 너무 많습니다. 필요한 값: {all}"
                )
            }
        })
    }
}

pub fn odd_cell(OddCell { column, cell }: &OddCell) -> String {
    let (column, cell) = (quoted(column), quoted(cell));
    say!(
        "The column {column} of the example table was read as strings, because its cell {cell} is not \
         JSON. If the column holds numbers, correct that cell. If it holds strings, put them in \
         quotes.",
        "입출력 예 표에서 {cell} 칸이 JSON 형식이 아니어서 {column} 열을 문자열로 읽었습니다. 숫자 \
         열이라면 그 칸을 고치고, 문자열 열이라면 값을 큰따옴표로 감싸세요."
    )
}

pub fn parameter_list(names: &[String]) -> String {
    format!("`{}`", printable(&names.join(", ")))
}

/// `whole` names the value that the positions lead into.
pub fn wrong_type(whole: &str, wrong: &WrongType) -> String {
    let mut item = whole.to_owned();
    for position in wrong.positions.iter().rev() {
        item = say!("item {position} of {item}", "{item}의 {position}번째 원소");
    }
    let found = quoted(&super::values::site_form(&wrong.found));
    let noun = noun(&wrong.expected);
    say!(
        "{item} should be {noun}, not {found}",
        "{item}의 타입이 맞지 않습니다(필요한 타입: {noun}, 실제 값: {found})"
    )
}

fn noun(kind: &Type) -> &'static str {
    match kind {
        Type::Unknown => pick("a JSON value", "JSON 값"),
        Type::Integer => pick("an integer of up to 64 bits", "64비트 이내의 정수"),
        Type::Float => pick("a number", "숫자"),
        Type::Boolean => pick("true or false", "true 또는 false"),
        Type::Text => pick("a string", "문자열"),
        Type::List(_) => pick("an array", "배열"),
    }
}

//! How to paste code or an input, and what was wrong with it.

use std::{error::Error, fmt};

use problem_spec::{pick, say};

use super::{layout::prose, numbers::count};
use crate::runner::languages::TemplateError;

#[derive(Clone, Copy)]
pub enum Wanted {
    Code,
    Input,
}

pub fn how_to_paste(wanted: Wanted) -> String {
    let what = match wanted {
        Wanted::Code => pick(
            "Paste all of your code from the site's editor.",
            "사이트에서 작성한 코드 전체를 붙여 넣으세요.",
        ),
        Wanted::Input => pick(
            "Paste the input as the site shows it.",
            "입력값을 사이트에 나오는 그대로 붙여 넣으세요.",
        ),
    };
    let how = if cfg!(windows) {
        pick(
            "Then press Enter, Ctrl+Z and Enter.",
            "그다음 Enter, Ctrl+Z, Enter를 차례로 누르세요.",
        )
    } else {
        pick(
            "Then press Enter and Ctrl+D.",
            "그다음 Enter, Ctrl+D를 차례로 누르세요.",
        )
    };
    format!("{what}\n{how}\n")
}

pub fn cannot_read(wanted: Wanted) -> String {
    match wanted {
        Wanted::Code => say!(
            "cannot read the pasted code",
            "붙여 넣은 코드를 읽을 수 없습니다"
        ),
        Wanted::Input => say!(
            "cannot read the pasted input",
            "붙여 넣은 입력값을 읽을 수 없습니다"
        ),
    }
}

pub fn empty(wanted: Wanted) -> String {
    match wanted {
        Wanted::Code => say!(
            "no code was pasted: standard input is empty",
            "붙여 넣은 코드가 없습니다. 표준 입력이 비어 있습니다"
        ),
        Wanted::Input => say!(
            "no input was pasted: standard input is empty",
            "붙여 넣은 입력값이 없습니다. 표준 입력이 비어 있습니다"
        ),
    }
}

pub fn line_was_cut(bytes: usize) -> String {
    let bytes = count(bytes);
    say!(
        "the terminal cut a line off after {bytes} bytes. Save the text in a file, and add `< FILE` to the command",
        "터미널이 한 줄을 {bytes}바이트에서 잘랐습니다. 내용을 파일로 저장한 뒤 명령 끝에 `< 파일이름`을 붙이세요"
    )
}

pub fn wanted_twice() -> String {
    say!(
        "standard input can be read only once, so give `-` for the code or for one --input",
        "표준 입력은 한 번만 읽을 수 있습니다. `-`는 코드와 --input 중 한 곳에만 쓰세요"
    )
}

pub fn lost_quotes_in_judge() -> String {
    lost_quotes(pick(
        "study judge PROBLEM FILE --input -",
        "study judge 문제번호 파일이름 --input -",
    ))
}

pub fn lost_quotes_in_solve() -> String {
    lost_quotes(pick("study solve PROBLEM", "study solve 문제번호"))
}

/// `command` is the one that reads the input from standard input instead.
fn lost_quotes(command: &str) -> String {
    prose(&say!(
        "The input seems to have lost the double quotes around its strings. Windows PowerShell and \
         cmd take them out. Run `{command}`, and then paste the input.",
        "입력값에서 문자열을 감싼 큰따옴표가 빠진 것 같습니다. Windows PowerShell과 cmd는 큰따옴표를 \
         지웁니다. `{command}` 명령을 실행한 뒤 입력값을 붙여 넣으세요."
    ))
}

impl Error for TemplateError {}

impl fmt::Display for TemplateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown => say!(
                "cannot tell the language of the pasted code. Paste all of one solution, with the \
                 lines that the site gave you, or save it in a file such as Solution.java",
                "붙여 넣은 코드가 어느 언어인지 알 수 없습니다. 사이트의 기본 코드까지 포함해 풀이 하나를 \
                 통째로 붙여 넣거나, Solution.java 같은 파일로 저장해서 채점하세요"
            ),
            Self::Unsupported(language) => say!(
                "the pasted code looks like {language}, which is not supported. If it is not, save it \
                 in a file with its language's extension",
                "붙여 넣은 코드는 {language} 코드로 보이는데, 지원하지 않는 언어입니다. {language} 코드가 아니라면 그 언어의 \
                 확장자를 붙인 파일로 저장해서 채점하세요"
            ),
        })
    }
}

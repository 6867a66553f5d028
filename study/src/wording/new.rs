//! What `study new` says.

use std::path::Path;

use problem_spec::say;

use super::{layout::prose, reading};
use crate::{
    reading::OddCell,
    text::{quoted, unbroken_path},
};

/// `is_solved` is false for a crate that was made from a README.
pub fn created(name: &str, is_solved: bool) -> String {
    let next = if is_solved {
        say!(
            "It holds a tiny problem for you to replace: see docs/adding-a-problem.md.",
            "작은 예시 문제가 들어 있으니 docs/adding-a-problem.md를 보면서 바꾸세요."
        )
    } else {
        say!(
            "Its tests fail until you solve it in src/approaches/first_try.rs: see docs/adding-a-problem.md.",
            "src/approaches/first_try.rs에 풀이를 쓰기 전까지는 테스트가 실패합니다. docs/adding-a-problem.md를 참고하세요."
        )
    };
    prose(&say!(
        "Created problems/{name}, and registered it in study/Cargo.toml and study/src/catalog.rs. {next} Try it with:",
        "problems/{name} 폴더를 만들고 study/Cargo.toml과 study/src/catalog.rs에 등록했습니다. {next} 다음 명령으로 확인해 보세요."
    )) + &format!("  cargo test -p {name}\n  cargo run -- show {name}\n")
}

pub fn odd_cell(cell: &OddCell) -> String {
    prose(&reading::odd_cell(cell))
}

pub fn cannot_use(readme: &Path) -> String {
    let readme = unbroken_path(readme);
    say!("cannot use {readme}", "{readme} 파일을 사용할 수 없습니다")
}

pub fn invalid_name(name: &str) -> String {
    let name = quoted(name);
    say!(
        "{name} is not a valid name. Use up to 64 lower-case letters and digits, starting with a \
         letter, with single hyphens between words",
        "쓸 수 없는 이름입니다: {name}. 영문 소문자로 시작해 소문자와 숫자로 64자까지 쓰고, 단어 \
         사이에는 하이픈을 하나만 넣으세요"
    )
}

pub fn keyword(name: &str) -> String {
    say!(
        "`{name}` is a Rust keyword",
        "Rust 키워드는 이름으로 쓸 수 없습니다: `{name}`"
    )
}

pub fn reserved(name: &str) -> String {
    say!(
        "`{name}` is a name that Rust or Cargo reserves",
        "Rust나 Cargo가 예약한 이름입니다: `{name}`"
    )
}

pub fn exists(name: &str) -> String {
    say!(
        "problems/{name} exists already",
        "problems/{name} 폴더가 이미 있습니다"
    )
}

pub fn clashes(name: &str) -> String {
    say!(
        "`{name}` clashes with a crate that the workspace uses",
        "워크스페이스에서 이미 쓰는 크레이트와 이름이 겹칩니다: `{name}`"
    )
}

pub fn cannot_create(name: &str) -> String {
    say!(
        "cannot create problems/{name}",
        "problems/{name} 폴더를 만들 수 없습니다"
    )
}

pub fn no_checkout() -> String {
    say!(
        "`study new` works only inside a checkout of the workspace",
        "`study new`는 내려받은 저장소 폴더 안에서만 쓸 수 있습니다"
    )
}

pub fn cannot_parse(file: &str) -> String {
    say!("cannot parse {file}", "{file} 파일의 문법이 잘못되었습니다")
}

/// A file that `study new` has to edit is not as it should be.
pub fn lacks(file: &str, part: &str) -> String {
    say!(
        "{file} has lost the line \"{part}\"",
        "{file} 파일에 다음 줄이 없습니다: \"{part}\""
    )
}

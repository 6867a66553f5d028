//! The short things that commands say as they run, and the form of every error.

use std::path::Path;

use problem_spec::{pick, say};

use super::{
    layout::{RED, prose},
    numbers::counted,
};
use crate::text::{UNBREAKABLE_SPACE, is_pasted, printable, unbroken_path};

/// An error with all its causes. Only the first line is wrapped, since the others
/// may be a compiler's.
pub fn error(error: &anyhow::Error) -> String {
    let message = format!("{error:#}").replace('\t', "    ");
    let mut lines = message.trim_end().lines().map(printable);
    let (label, first) = (pick("error:", "오류:"), lines.next().unwrap_or_default());
    let rest: String = lines
        .map(|line| line.replace(UNBREAKABLE_SPACE, " ") + "\n")
        .collect();
    prose(&format!("{RED}{label}{RED:#} {first}")) + &rest
}

pub fn cannot_judge(file: &Path) -> String {
    if is_pasted(file) {
        return say!(
            "cannot judge the pasted code",
            "붙여 넣은 코드를 채점할 수 없습니다"
        );
    }
    let file = unbroken_path(file);
    say!("cannot judge {file}", "{file} 파일을 채점할 수 없습니다")
}

pub fn same_cause_as(file: &Path) -> String {
    let file = unbroken_path(file);
    say!(
        "the same cause as for {file}",
        "{file} 파일과 원인이 같습니다"
    )
}

pub fn cannot_read(file: &Path) -> String {
    let file = unbroken_path(file);
    say!("cannot read {file}", "{file} 파일을 읽을 수 없습니다")
}

pub fn cannot_write(file: &Path) -> String {
    let file = unbroken_path(file);
    say!("cannot write {file}", "{file} 파일에 쓸 수 없습니다")
}

pub fn at_line(number: u64) -> String {
    say!("line {number}", "{number}번째 줄")
}

pub fn no_paths() -> String {
    say!(
        "name a file or a folder to judge, or add `-` to paste your code",
        "채점할 파일이나 폴더를 지정하세요. 코드를 붙여 넣으려면 명령 끝에 `-`를 쓰세요"
    )
}

/// `first` is one of the files that were found.
pub fn cannot_confine(found: usize, first: &Path) -> String {
    let (files, first) = (counted(found, "file"), unbroken_path(first));
    say!(
        "this system cannot confine code, so {files} that you did not name, such as {first}, would \
         run with all your rights",
        "이 시스템에서는 코드를 격리할 수 없어서, 직접 지정하지 않은 파일 {found}개({first} 등)가 현재 사용자 \
         권한으로 실행됩니다"
    )
}

pub fn run_all_the_same(risk: &str) -> String {
    prose(&say!("warning: {risk}.", "경고: {risk}.")) + pick("Go on? [y/N] ", "계속할까요? [y/N] ")
}

/// On a Korean keyboard, the key `y` types `ㅛ`.
pub fn is_yes(answer: &str) -> bool {
    ["y", "yes", "ㅛ", "예", "네"].contains(&answer.trim().to_lowercase().as_str())
}

pub fn needs_unconfined(risk: &str) -> String {
    say!(
        "{risk}. Nothing was run. If you trust the code, add --unconfined",
        "{risk}. 아무것도 실행하지 않았습니다. 믿을 수 있는 코드라면 --unconfined를 붙이세요"
    )
}

pub fn nothing_judged() -> String {
    say!("nothing was judged", "채점한 파일이 없습니다")
}

pub fn nothing_compared() -> String {
    say!("nothing was compared", "비교한 파일이 없습니다")
}

pub fn plot_of_several(problems: usize) -> String {
    say!(
        "--plot needs one problem, and the files solve {problems}. Name one, or its folder with --problem-dir",
        "--plot은 문제가 하나일 때만 쓸 수 있습니다(지금은 {problems}개). 문제 번호나 --problem-dir로 하나만 지정하세요"
    )
}

pub fn not_seconds() -> String {
    say!(
        "it must be a number of seconds from 0.001 to 3600",
        "0.001 이상 3600 이하의 초 단위 숫자여야 합니다"
    )
}

pub fn not_jobs() -> String {
    say!(
        "it must be a whole number from 1 to 256",
        "1 이상 256 이하의 정수여야 합니다"
    )
}

pub fn not_svg() -> String {
    say!(
        "the plot is SVG, so its name must end in .svg",
        "그래프는 SVG 형식이므로 파일 이름이 .svg로 끝나야 합니다"
    )
}

pub fn no_such_folder() -> String {
    say!("its folder does not exist", "저장할 폴더가 없습니다")
}

pub fn debug_build() -> String {
    prose(&say!(
        "warning: a debug build's times mislead. Use `cargo run --release`.",
        "경고: 디버그 빌드로 잰 시간은 믿을 수 없습니다. `cargo run --release`로 실행하세요."
    ))
}

/// What a progress bar counts.
#[derive(Clone, Copy)]
pub enum Activity {
    Calls,
    Files,
    Timing,
}

pub fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::Calls => pick("calls", "케이스 채점 중"),
        Activity::Files => pick("files", "파일 채점 중"),
        Activity::Timing => pick("timing", "시간 측정 중"),
    }
}

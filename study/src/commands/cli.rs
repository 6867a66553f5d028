//! The command line: every command, with its help in both languages.

use std::env;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use problem_spec::{Locale, pick};

use super::{compare, explain, hint, judge, list, new, show, solve};
use crate::wording::usage::{self, example};

#[derive(Parser)]
#[command(about = pick(
    "Explain, compare and judge solutions to coding-test problems",
    "코딩 테스트 풀이를 설명하고, 비교하고, 채점합니다"
))]
#[command(
    name = "study",
    version,
    max_term_width = 80,
    after_help = example("study judge 42862 -")
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(help = pick(
        "The language of the output [default: STUDY_LANG, or the system's]",
        "출력 언어 [기본값: STUDY_LANG 또는 시스템 언어]"
    ))]
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"])]
    #[arg(hide_possible_values = true)]
    lang: Option<String>,
}

impl Cli {
    /// Reads the command line, and chooses the language. For the help, and for a
    /// command line that is wrong in English, clap prints and exits.
    pub fn read() -> Result<Self> {
        wanted_locale().choose();
        let matches = usage::in_current_language(Self::command())
            .try_get_matches()
            .map_err(|error| match usage::korean_error(&error) {
                Some(message) => anyhow!(message),
                None => error.exit(),
            })?;
        Ok(Self::from_arg_matches(&matches)?)
    }
}

/// The help is in this language, so `--lang` must be found before clap sees it.
fn wanted_locale() -> Locale {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let mut flag = None;
    while let Some(word) = words.next() {
        if word == "--lang" {
            flag = words.next();
        } else if let Some(value) = word.strip_prefix("--lang=") {
            flag = Some(value.to_owned());
        }
    }
    let tag = flag
        .or_else(|| env::var("STUDY_LANG").ok())
        .or_else(sys_locale::get_locale);
    // The system's is a tag such as `ko-KR`.
    match tag.unwrap_or_default().split(['-', '_']).next() {
        Some("ko") => Locale::Korean,
        _ => Locale::English,
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = pick(
        "List the built-in problems by technique",
        "내장 문제를 유형별로 나열합니다"
    ))]
    #[command(after_help = example("study list heap --level 2"))]
    List(list::Args),
    #[command(about = pick("Give a hint, short of the solution", "풀이를 다 보여 주지 않고 힌트만 줍니다"))]
    #[command(after_help = example("study hint 1844 2"))]
    Hint(hint::Args),
    #[command(about = pick(
        "Show a problem's statement, lesson or solutions",
        "문제 설명, 해설, 풀이를 보여 줍니다"
    ))]
    #[command(after_help = example("study show 1844 java"))]
    Show(show::Args),
    #[command(about = pick(
        "Print the answer as one line of JSON",
        "입력값의 답을 JSON 한 줄로 출력합니다"
    ))]
    #[command(after_help = example("study solve secret-map '2, [1, 2], [0, 0]'"))]
    Solve(solve::Args),
    #[command(about = pick("Work the answer out step by step", "답이 나오는 과정을 보여 줍니다"))]
    #[command(after_help = example("study explain dart-game '1S2D*3T'"))]
    Explain(explain::Args),
    #[command(about = pick(
        "Check approaches or your own files, then rank them by speed",
        "내장 풀이나 내 코드를 채점한 뒤 속도를 비교합니다"
    ))]
    #[command(after_help = example("study compare secret-map --plot map.svg"))]
    Compare(compare::Args),
    #[command(about = pick(
        "Find the smallest input on which your own solution is wrong",
        "내 코드가 틀리는 가장 작은 반례를 찾습니다"
    ))]
    #[command(after_help = example("study judge 42862 Solution.java"))]
    Judge(judge::Args),
    #[command(about = pick(
        "Add a problem crate to the checkout that you are in",
        "현재 저장소에 문제 크레이트를 추가합니다"
    ))]
    #[command(after_help = example("study new two-sum"))]
    New(new::Args),
    #[command(about = pick(
        "Print a completion script for a shell",
        "셸 자동 완성 스크립트를 출력합니다"
    ))]
    #[command(after_help = example("source <(study completions bash)"))]
    Completions {
        #[arg(
            help = "bash, elvish, fish, powershell, zsh",
            hide_possible_values = true
        )]
        shell: clap_complete::Shell,
    },
}

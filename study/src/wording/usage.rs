//! The parts of the help and of usage errors that clap writes itself.
//!
//! It has them only in English, so for Korean they are replaced here. The help of
//! each command and flag stands beside it, in `commands`.

use clap::{
    Arg, Command,
    error::{ContextKind, ErrorKind},
};
use problem_spec::{Locale, say};

use crate::text::printable;

pub fn in_current_language(mut command: Command) -> Command {
    if Locale::current() == Locale::English {
        return command;
    }
    // This adds `--help`, `--version` and `help`.
    command.build();
    korean_command(command)
}

fn korean_command(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about("전체 도움말이나 명령 하나의 도움말을 보여 줍니다");
    }
    command
        .help_template("{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("명령")
        .mut_args(korean_argument)
        .mut_subcommands(korean_command)
}

fn korean_argument(argument: Arg) -> Arg {
    let argument = match argument.get_index() {
        Some(position) => argument.help_heading("인자").display_order(position),
        None => argument.help_heading("옵션"),
    };
    match argument.get_id().as_str() {
        "help" => argument.help("도움말을 보여 줍니다").long_help(None),
        "version" => argument.help("버전을 보여 줍니다"),
        _ => argument,
    }
}

/// What is wrong with a command line. `None` if clap's own words will do.
pub fn korean_error(error: &clap::Error) -> Option<String> {
    let is_help = error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if Locale::current() == Locale::English || !error.use_stderr() || is_help {
        return None;
    }
    let detail = |kind| error.get(kind).map(|value| printable(&value.to_string()));
    let argument = detail(ContextKind::InvalidArg).unwrap_or_default();
    let value = detail(ContextKind::InvalidValue).unwrap_or_default();
    let mut lines = vec![match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = detail(ContextKind::InvalidSubcommand).unwrap_or_default();
            format!("`{name}` 명령은 없습니다.")
        }
        ErrorKind::MissingSubcommand => "명령을 지정하세요.".into(),
        ErrorKind::UnknownArgument => format!("알 수 없는 옵션이나 인자입니다: `{argument}`"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::ArgumentConflict => match detail(ContextKind::PriorArg) {
            Some(other) if other != argument => {
                format!("함께 쓸 수 없는 인자입니다: `{argument}`, `{other}`")
            }
            _ => format!("`{argument}` 옵션은 한 번만 쓸 수 있습니다."),
        },
        ErrorKind::InvalidValue if value.is_empty() => format!("`{argument}`에 값을 지정하세요."),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("`{argument}`에 쓸 수 없는 값입니다: `{value}`")
        }
        ErrorKind::InvalidUtf8 => "인자가 UTF-8이 아닙니다.".into(),
        _ => "명령의 형식이 잘못되었습니다.".into(),
    }];
    lines.extend(std::error::Error::source(error).map(|cause| format!("{cause}.")));
    let valid = detail(ContextKind::ValidValue).filter(|valid| !valid.is_empty());
    lines.extend(valid.map(|valid| format!("쓸 수 있는 값: {valid}")));
    let near = detail(ContextKind::SuggestedSubcommand).or(detail(ContextKind::SuggestedArg));
    lines.extend(near.map(|near| format!("비슷한 이름: {near}")));
    lines.push("사용법은 명령 뒤에 `--help`를 붙이면 볼 수 있습니다.".into());
    Some(lines.join("\n"))
}

pub fn example(command: &str) -> String {
    say!("Example:\n  {command}", "예:\n  {command}")
}

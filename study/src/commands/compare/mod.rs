//! `study compare`: for each problem, judges the files and ranks those that pass by
//! speed. Without files, it ranks a problem's approaches.

mod run;

use std::path::PathBuf;

use problem_spec::pick;

use super::judging::{Limits, Targets};
use crate::wording;
pub use run::run;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[arg(help = pick("Judge the files on the examples only", "입출력 예로만 채점합니다"))]
    #[arg(long)]
    quick: bool,
    #[arg(help = pick(
        "Print the figures as JSON instead of tables",
        "표 대신 JSON으로 출력합니다"
    ))]
    #[arg(long)]
    json: bool,
    #[arg(help = pick(
        "Print GitHub's Markdown, to paste into a pull request",
        "풀 리퀘스트에 붙여 넣을 수 있게 GitHub 마크다운으로 출력합니다"
    ))]
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[arg(help = pick("Also draw the figures of one problem", "그래프도 그립니다(문제가 하나일 때)"))]
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

/// Refuses before the measuring what could only fail or mislead after it.
fn svg_path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
    {
        return Err(wording::commands::not_svg());
    }
    if !path.with_file_name(".").is_dir() {
        return Err(wording::commands::no_such_folder());
    }
    Ok(path)
}

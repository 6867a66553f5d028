//! One problem's times, in a table with a row for each file.
//!
//! Python takes many times as long as C++ for the same idea, so a ratio across
//! languages would rank the languages. A file is only ever set against one in its own.

use problem_spec::{pick, say};

use crate::{
    compare::{Comparison, Summary},
    judge::Verdict,
    problem::Task,
    selection::Members,
    text,
    wording::{
        compare::untimed,
        judge::Overview,
        markdown::{block, code, table},
        numbers::{count, duration, times},
        problem::short_heading,
    },
};

pub fn of(task: &Task, comparison: &Comparison, members: &Members, overview: &Overview) -> String {
    let mut summaries: Vec<_> = comparison.summaries.iter().collect();
    summaries.sort_by(|a, b| {
        let by_language =
            (a.language, a.is_short_of_largest).cmp(&(b.language, b.is_short_of_largest));
        by_language.then(a.ns_per_call.total_cmp(&b.ns_per_call))
    });
    let rows: Vec<_> = summaries
        .iter()
        .map(|summary| row(summary, &name(summary, &summaries, members), overview))
        .collect();
    let headings = [
        pick("solution", "풀이"),
        pick("language", "언어"),
        pick("slowest input", "가장 느린 입력"),
        ">n",
        pick(">time", ">시간"),
        pick("ratio", "배율"),
        pick(">growth", ">증가율"),
        pick(">memory", ">메모리"),
    ];
    let mut body = String::new();
    if !rows.is_empty() {
        body = format!("\n{}", table(&headings, rows));
    }

    // The table of verdicts already shows why a rejected file has no time.
    let mut right_but_untimed: Vec<_> = comparison.untimed.iter().collect();
    right_but_untimed.retain(|file| file.verdict == Some(Verdict::Accepted));
    body += &block(
        &right_but_untimed
            .into_iter()
            .map(untimed)
            .collect::<String>(),
    );
    if body.is_empty() {
        return body;
    }
    format!("\n### {}\n{body}", code(&short_heading(task)))
}

/// The member's name, unless two files would then look alike. Otherwise the whole path.
fn name(summary: &Summary, all: &[&Summary], members: &Members) -> String {
    let look = |summary: &Summary| (members.owners.get(&summary.file), summary.language);
    let alike = all.iter().filter(|other| look(other) == look(summary));
    match members.owners.get(&summary.file) {
        Some(&owner) if alike.count() == 1 => members.names[owner].clone(),
        _ => text::path(&summary.file),
    }
}

fn row(summary: &Summary, name: &str, overview: &Overview) -> Vec<String> {
    let size = match (summary.size, summary.is_short_of_largest) {
        (0, _) => String::new(),
        (size, false) => count(size),
        (size, true) => {
            let size = count(size);
            say!("only {size}", "{size}까지만")
        }
    };
    let against = summary.against.as_ref();
    let tie = if summary.is_tie {
        pick(" (tie)", " (비슷함)")
    } else {
        ""
    };
    let ratio =
        against.map(|(yardstick, ratio)| format!("{} {}{tie}", times(*ratio), code(yardstick)));
    let judged = overview
        .files
        .iter()
        .find(|(file, _)| *file == summary.file);
    let memory = judged.and_then(|(_, row)| Some(row.as_ref()?.memory.clone()));
    vec![
        code(name),
        summary.language.to_owned(),
        code(&summary.shape),
        size,
        duration(summary.ns_per_call),
        ratio.unwrap_or_default(),
        summary
            .growth
            .map(|growth| format!("{growth:.1}"))
            .unwrap_or_default(),
        memory.unwrap_or_default(),
    ]
}

/// It stands once, under the last table.
pub fn key() -> String {
    say!(
        "\nEach time is the median of a call on the file's slowest input. A very slow file is timed at \
         a smaller n. The ratio is to the named solution in the same language, and a tie is within \
         the noise. A growth of 1 is like O(n), and 2 like O(n²). Memory includes the language's runtime.\n",
        "\n시간은 그 풀이가 가장 오래 걸린 입력에서 잰 호출 1회의 중앙값입니다. 너무 느린 풀이는 더 작은 n에서 \
         쟀습니다. 배율은 같은 언어의 모범 답안이나 기준 풀이와 비교한 값이고, '비슷함'은 차이가 편차 이내라는 \
         뜻입니다. 증가율이 1이면 O(n), 2이면 O(n²)에 가깝습니다. 메모리에는 언어의 런타임이 쓰는 양도 들어 있습니다.\n"
    )
}

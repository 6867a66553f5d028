//! A study group's week: several problems at once, as Markdown, with time and memory.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{desk::Desk, sources::table};

const KINDS: &str = "def solution(nums): return min(len(set(nums)), len(nums) // 2)";
const SUM: &str = "def solution(a): return sum(a)";

fn week() -> Option<Desk> {
    let sums = table(&["a | result", "[1,2] | 3"]);
    let inputs = "def generate(n): return [list(range(n))] if n in (1, 50) else None";
    Desk::of(&[
        ("bare/README.md", &sums),
        ("bare/a.py", SUM),
        ("kim/폰켓몬.py", KINDS),
        ("lee/폰켓몬.py", "def solution(nums): return 2"),
        ("park/폰켓몬.py", "def solution(): return 1"),
        ("sum/README.md", &sums),
        ("sum/a.py", SUM),
        ("sum/inputs.py", inputs),
        ("sum/reference.py", SUM),
    ])
}

#[test]
fn each_problem_is_ranked_and_a_folders_reference_with_it() {
    let Some(desk) = week() else { return };
    let compare = |flag: &[&str]| {
        desk.finish(
            desk.command(&["compare", ".", "--quick", "--budget", "0.1"])
                .args(flag),
        )
    };
    let done = compare(&["--json"]);
    done.assert(1, &["Skipped 1 file"]);
    let lines = done.json();
    let problems: Vec<_> = lines.iter().map(|line| &line["problem"]).collect();
    assert_eq!(problems, ["bare", "1845", "sum"]);
    assert_eq!(lines[0]["workloads"], json!([]));
    assert_eq!(lines[1]["rejected"][0]["verdict"], "wrong_answer");
    assert!(
        lines[2]["workloads"][0]["results"]
            .to_string()
            .contains("reference.py")
    );

    compare(&["--markdown"]).assert(
        1,
        &[
            "| ❌ wrong answer |",
            "| file name |",
            "bare · P: no inputs to time on",
            "### `1845 · 폰켓몬 · random`",
            "| `reference.py` |",
            "The smallest failing input",
        ],
    );
    compare(&["--plot", "a.svg"]).assert(2, &["--plot needs one problem"]);
}

#[test]
fn each_file_that_cannot_be_judged_is_named_and_the_cause_told_once() {
    let huge = format!("{KINDS}\n#{}", "x".repeat(1 << 20));
    if let Some(desk) = Desk::of(&[("a_1845.py", &huge), ("b_1845.py", &huge)]) {
        let done = desk.judge(&[".", "--json"]);
        done.assert(2, &["b_1845.py: the same cause as for"]);
        assert_eq!(done.errors.matches("1 MiB").count(), 1, "{}", done.errors);
    }
}

#[cfg(unix)]
#[test]
fn in_markdown_a_learners_text_is_only_ever_code() {
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

    let name = "@kim|`<b>`/a.py";
    let source =
        "def solution(a):\n print('```\\n@kim <img>')\n raise Exception('````\\n@kim | <b>')";
    let readme = table(&["a | result", r#""@kim <b>" | 3"#]).replace("# P", "# @kim");
    let Some(desk) = Desk::of(&[("@kim|`<b>`/README.md", &readme), (name, source)]) else {
        return;
    };
    let done = desk.judge(&[name, "@kim.py", "--markdown"]);
    done.assert(2, &["❌ runtime error", "❔ not judged", "@kim <img>"]);
    let mut is_in_block = false;
    let mut names = 0;
    for event in Parser::new_ext(&done.out, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_in_block = true,
            Event::End(TagEnd::CodeBlock) => is_in_block = false,
            Event::Code(code) => names += usize::from(&*code == name),
            Event::Text(text) => assert!(is_in_block || !text.contains('@'), "{}", done.out),
            Event::Html(_) | Event::InlineHtml(_) => panic!("{}", done.out),
            _ => {}
        }
    }
    assert_eq!(names, 2, "in the table and in a heading");
}

#[cfg(target_os = "linux")]
#[test]
fn the_peak_memory_is_the_files_own_even_if_it_is_freed_at_once() {
    use crate::sources::{FIBONACCI, fibonacci_in_cpp};

    let greedy = "def solution(n):
    if n == 100000: b'x' * (200 << 20)
    a, b = 0, 1
    for _ in range(n): a, b = b, (a + b) % 1234567
    return a";
    let cpp = fibonacci_in_cpp("");
    let Some(desk) = Desk::of(&[("a.py", greedy), ("b.cpp", &cpp)]) else {
        return;
    };
    let lines = desk.judge(&[FIBONACCI, "a.py", "b.cpp", "--json"]).json();
    let megabytes = |index: usize| lines[index]["peak_bytes"].as_u64().unwrap() >> 20;
    assert!((200..260).contains(&megabytes(0)), "{}", lines[0]);
    assert!((1..10).contains(&megabytes(1)), "{}", lines[1]);
    desk.judge(&[FIBONACCI, "b.cpp"])
        .assert(0, &["a call took at most", " MB."]);
}

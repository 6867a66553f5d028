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
            "bare · P: no inputs to time on",
            "### `1845 · 폰켓몬`",
            "× `reference.py`",
            "The smallest failing input",
        ],
    );
    compare(&["--plot", "a.svg"]).assert(2, &["--plot needs one problem"]);
}

/// Five members, of whom Jung has an empty folder, and Choi a file without a `solution`.
fn five_members() -> Option<Desk> {
    let gym = include_str!("../../../classics/src/greedy/gym_clothes/exam.py");
    let kinds_in_js = "const solution = nums => Math.min(new Set(nums).size, nums.length / 2)";
    Desk::of(&[
        ("choi/폰켓몬.py", "print(1)"),
        ("jung/README.md", ""),
        ("kim/폰켓몬.py", KINDS),
        ("kim/체육복.py", gym),
        ("lee/1845.py", "def solution(nums): return 2"),
        ("lee/42862.py", gym),
        ("park/폰켓몬.js", kinds_in_js),
        ("park/폰켓몬_2.js", kinds_in_js),
    ])
}

#[test]
fn the_page_opens_with_members_against_problems() {
    let Some(desk) = five_members() else { return };
    let done = desk.judge(&[".", "--markdown"]);
    let opening = "\
| problem | `choi` | `jung` | `kim` | `lee` | `park` |
| --- | --- | --- | --- | --- | --- |
| `42862 · 체육복` | ➖ nothing handed in | ➖ nothing handed in | ✅ accepted | ✅ accepted | ➖ nothing handed in |
| `1845 · 폰켓몬` | ❔ skipped | ➖ nothing handed in | ✅ accepted | ❌ wrong answer | ✅ accepted |

### Counterexamples and reports

<details><summary>❌ wrong answer: ";
    assert!(done.assert(1, &[]).out.starts_with(opening), "{}", done.out);
    assert_eq!(done.out.matches("<details>").count(), 1);
}

#[test]
fn no_file_that_was_handed_in_is_hidden() {
    let Some(desk) = five_members() else { return };
    desk.write("park/채육복.py", "def solution(n, lost, reserve): return n");
    desk.write(
        "kim/체육복_v2.py",
        "def solution(n, lost, reserve): return -1",
    );
    desk.judge(&[".", "--quick", "--markdown"]).assert(
        1,
        &["| ➖ nothing handed in | ☑️ passed the examples, ❔ skipped | ☑️ passed the examples | ➖ none recognised |"],
    );
}

#[test]
fn only_a_failure_says_how_its_problem_was_recognised() {
    let Some(desk) = five_members() else { return };
    let page = |file| desk.judge(&[file, "--quick", "--markdown"]).out;
    assert!(page("lee/1845.py").contains("| file name |"));
    let passed = page("kim/폰켓몬.py");
    assert!(passed.contains("☑️ passed the examples") && !passed.contains("recognised"));
}

#[test]
fn a_file_is_set_only_against_the_exam_solution_in_its_language() {
    let Some(desk) = five_members() else { return };
    let args = ["compare", "1845", ".", "--quick", "--budget", "0.1"];
    let done = desk.finish(desk.command(&args).arg("--markdown"));
    let page = done.assert(1, &[]).out.replace('\\', "/");
    let timed = page.lines().filter(|line| line.contains('×'));
    let mut rows: Vec<_> = timed
        .map(|line| {
            let cells: Vec<_> = line.split('|').map(str::trim).collect();
            let yardstick = cells[6].split('`').nth(1).unwrap();
            assert_eq!(cells[4], "10,000", "{page}");
            [cells[1], cells[2], yardstick].join(" ")
        })
        .collect();
    rows.sort();
    // Park's name alone would not tell the two files apart.
    let expected = [
        "`./park/폰켓몬.js` JavaScript exam.js",
        "`./park/폰켓몬_2.js` JavaScript exam.js",
        "`kim` Python exam.py",
    ];
    assert_eq!(rows, expected, "{page}");
}

#[test]
fn a_long_page_fits_a_comment_and_says_what_it_left_out() {
    let noisy = "def solution(nums):\n print(('x' * 70 + '\\n') * 24)\n raise Exception(('y' * 70 + '\\n') * 24)";
    let Some(desk) = Desk::with("kim/1845.py", noisy) else {
        return;
    };
    for member in 0..24 {
        desk.write(&format!("member_{member}/1845.py"), noisy);
    }
    let done = desk.judge(&["1845", ".", "--input", "[1, 2]", "--markdown"]);
    let shown = done.out.matches("</details>").count();
    let note = format!("to fit a GitHub comment: {} reports.", 25 - shown);
    done.assert(1, &["`member_23`", &note]);
    assert!((60_000..=65_536).contains(&done.out.chars().count()));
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
    let title = "❌ runtime error: <code>@kim|`&lt;b&gt;`/a.py</code>";
    assert!(done.out.contains(title), "{}", done.out);
    let fold = "^(<details><summary>[^<@]*<code>[^<]*</code></summary>|</details>)$";
    let fold = regex::Regex::new(fold).unwrap();
    let mut is_in_block = false;
    let mut names = 0;
    for event in Parser::new_ext(&done.out, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_in_block = true,
            Event::End(TagEnd::CodeBlock) => is_in_block = false,
            Event::Code(code) => names += usize::from(&*code == name),
            Event::Text(text) => assert!(is_in_block || !text.contains('@'), "{}", done.out),
            Event::Html(html) | Event::InlineHtml(html) => {
                assert!(fold.is_match(html.trim_end()), "{html}");
            }
            _ => {}
        }
    }
    assert_eq!(names, 1, "in the table");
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

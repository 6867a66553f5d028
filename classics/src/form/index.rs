//! The list of problems in the crate's `README.md`, and the test that keeps it true.

use std::{env, fmt::Write, fs};

use pretty_assertions::assert_str_eq;
use problem_spec::Locale;

use super::Technique;

const MARK: &str = "<!-- The rest is generated: UPDATE_LESSON=1 cargo test -p classics index -->\n";

#[test]
fn the_readme_lists_every_classic() {
    // Cargo runs a test in its crate's folder.
    let readme = fs::read_to_string("README.md")
        .unwrap()
        .replace("\r\n", "\n");
    let (introduction, written) = readme.split_once(MARK).unwrap();
    let sections: String = crate::TECHNIQUES.iter().map(section).collect();
    let index = contents() + &sections;
    if env::var_os("UPDATE_LESSON").is_some() {
        fs::write("README.md", format!("{introduction}{MARK}{index}")).unwrap();
    } else {
        assert_str_eq!(written, index, "{MARK}");
    }
}

/// A link to each technique's section, with how many problems it has of each level.
fn contents() -> String {
    let mut text = "\n| technique | level 1 | 2 | 3 and up |\n|---|--:|--:|--:|\n".to_owned();
    for technique in crate::TECHNIQUES {
        let heading = heading(technique);
        // GitHub makes a heading's anchor by dropping its punctuation.
        let is_punctuation = |letter: char| letter.is_ascii_punctuation();
        let anchor = heading.to_lowercase().replace(is_punctuation, "");
        let [first, second, higher] = [1..=1, 2..=2, 3..=5].map(|levels| {
            let all = technique.classics.iter();
            all.filter(|one| levels.contains(&one.level())).count()
        });
        let link = format!("[{heading}](#{})", anchor.replace(' ', "-"));
        writeln!(text, "| {link} | {first} | {second} | {higher} |").unwrap();
    }
    text
}

fn heading(technique: &Technique) -> String {
    let (english, korean) = ((technique.name)(), Locale::Korean.during(technique.name));
    format!(
        "{}{} ({korean})",
        english[..1].to_uppercase(),
        &english[1..]
    )
}

fn section(technique: &Technique) -> String {
    let folder = (technique.name)().replace(' ', "_");

    // The comment in the technique's `mod.rs` has a summary, and then when to use it.
    let source = fs::read_to_string(format!("src/{folder}/mod.rs")).unwrap();
    let comment = source.lines().map_while(|line| line.strip_prefix("//!"));
    let when_to_use: Vec<_> = comment.skip(2).map(str::trim).collect();

    let mut text = format!(
        "\n## {}\n\n{}\n\n",
        heading(technique),
        when_to_use.join("\n")
    );
    text += "| number | title | level | name |\n|--:|---|--:|---|\n";
    for classic in technique.classics {
        let (number, title, level) = (classic.number(), classic.title(), classic.level());
        let (path, name) = (format!("src/{folder}/{}", classic.module), classic.name());
        writeln!(
            text,
            "| {number} | [{title}]({path}/lesson.ko.md) | {level} | [`{name}`]({path}/mod.rs) |"
        )
        .unwrap();
    }
    text
}

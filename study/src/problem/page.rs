//! A lesson's text in the steps in which a learner gets it: the task, the hints, and
//! only then the ideas. None may give the next away.
//!
//! A `lesson.ko.md` and a crate's README have all the steps in one file, which is cut
//! here at its headings.

// Each heading in English and in Korean.
const HINTS: [&str; 2] = ["## Hints", "## 힌트"];
const APPROACHES: [&str; 2] = ["## Approaches", "## 추천 풀이"];
const NEXT: [&str; 2] = ["## What to try next", "## 다음 문제"];

/// All the prose is Markdown, in the current language where the problem has that.
#[derive(Default)]
pub struct Page {
    /// What is asked. It may hold the rules and the examples too, and then the three
    /// lists below are empty.
    pub task: String,
    pub rules: Vec<String>,
    /// What everyone takes for granted, though the site's statement does not say it.
    pub assumptions: Vec<String>,
    /// The arguments and the answer, as the site prints them.
    pub examples: &'static [(&'static str, &'static str)],
    /// The least telling first.
    pub hints: Vec<String>,
    /// The approaches, which to use, and the usual mistakes.
    pub ideas: String,
    /// A list of problems to try next.
    pub next: String,
}

impl Page {
    pub(super) fn of_markdown(markdown: &str) -> Self {
        let (mut page, mut folded_hints) = (Self::default(), String::new());
        let mut part = &mut page.task;
        for line in markdown.lines().skip_while(|line| line.starts_with("# ")) {
            let heading = line.trim_end();
            if HINTS.contains(&heading) {
                part = &mut folded_hints;
            } else if NEXT.contains(&heading) {
                part = &mut page.next;
            } else {
                if APPROACHES.contains(&heading) {
                    part = &mut page.ideas;
                }
                part.extend([line, "\n"]);
            }
        }
        // Between the last hint and the ideas are links to files, which only GitHub can use.
        let unfolded = |fold: &str| Some(fold.split_once("</details>")?.0.trim().to_owned());
        page.hints = folded_hints
            .split("</summary>")
            .filter_map(unfolded)
            .collect();
        page
    }

    /// The first paragraph below the heading that has this name in backticks. For a known
    /// mistake, that is its hint.
    pub(super) fn summary(&self, name: &str) -> Option<String> {
        let is_its_heading =
            |line: &str| line.starts_with('#') && line.contains(&format!("`{name}`"));
        let below = self
            .ideas
            .lines()
            .skip_while(|line| !is_its_heading(line))
            .skip(1);
        let paragraph: Vec<_> = below
            .skip_while(|line| line.is_empty())
            .take_while(|line| !line.is_empty())
            .collect();
        (!paragraph.is_empty()).then(|| paragraph.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::Page;

    const LESSON: &str = "# 제목\n문제\n## 힌트\n\
        <details>\n<summary>힌트 1</summary>\n\n하나\n\n</details>\n\
        <details>\n<summary>힌트 2</summary>\n\n둘\n\n</details>\n\
        <details>\n<summary>해설</summary>\n\n\
        ## 추천 풀이\n### 정렬 `sort`\n\n첫 줄\n둘째 줄\n\n`scan`보다 느림\n\n끝\n## 다음 문제\n- 1845\n";

    #[test]
    fn each_part_is_found_by_its_heading() {
        let page = Page::of_markdown(&LESSON.replace('\n', "\r\n"));
        assert_eq!((&*page.task, &*page.next), ("문제\n", "- 1845\n"));
        assert_eq!(page.hints, ["하나", "둘"]);
        assert!(page.ideas.starts_with("## 추천 풀이\n") && page.ideas.ends_with("끝\n"));
        assert_eq!(page.summary("sort").unwrap(), "첫 줄 둘째 줄");
        assert_eq!(page.summary("scan"), None);
    }
}

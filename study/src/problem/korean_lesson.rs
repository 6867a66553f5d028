//! The parts of a built-in problem's `lesson.ko.md`.
//!
//! It opens with the title and the task. An approach or a mistake has a heading with
//! its name in backticks, and the first paragraph below that sums it up.

/// What stands between the title and the first section.
pub fn task(lesson: &str) -> String {
    let lines = lesson
        .lines()
        .skip(1)
        .take_while(|line| !line.starts_with("## "));
    lines.collect::<Vec<_>>().join("\n").trim().to_owned()
}

/// The idea of the approach with this name, or the hint for the mistake.
pub fn summary(lesson: &str, name: &str) -> Option<String> {
    let is_its_heading = |line: &str| line.starts_with('#') && line.contains(&format!("`{name}`"));
    let below = lesson
        .lines()
        .skip_while(|line| !is_its_heading(line))
        .skip(1);
    let paragraph: Vec<_> = below
        .skip_while(|line| line.is_empty())
        .take_while(|line| !line.is_empty())
        .collect();
    (!paragraph.is_empty()).then(|| paragraph.join(" "))
}

#[cfg(test)]
mod tests {
    const LESSON: &str = "# 제목\r\n\r\n문제\r\n\r\n## 풀이\r\n\r\n### 정렬 `sort`\r\n\r\n첫 줄\r\n둘째 줄\r\n\r\n`scan`보다 느림\r\n\r\n끝\r\n";

    #[test]
    fn each_part_is_found_by_its_heading() {
        assert_eq!(super::task(LESSON), "문제");
        assert_eq!(super::summary(LESSON, "sort").unwrap(), "첫 줄 둘째 줄");
        assert_eq!(super::summary(LESSON, "scan"), None);
    }
}

//! What is known of the site, Programmers: its links, the folders named for its
//! problems, and the few problems whose tables mislead.

use super::name::is_like_a_year;

/// The problem's number in a URL such as
/// `https://school.programmers.co.kr/learn/courses/30/lessons/17682?language=java`.
pub fn number_in(url: &str) -> Option<u32> {
    let (_, course) = url.split_once("programmers.co.kr/learn/courses/")?;
    let (_, rest) = course.split_once("/lessons/")?;
    rest.split(|character: char| !character.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// The problems that a text links to.
pub fn linked_in(text: &str) -> impl Iterator<Item = u32> {
    text.split_whitespace().filter_map(number_in)
}

/// Whether a source file is a program for a site whose problems have no `solution`.
pub fn reads_standard_input(source: &str) -> bool {
    let ways = [
        "input(",
        "stdin",
        "open(0",
        "readFileSync(0",
        "System.in",
        "cin >>",
        "cin>>",
        "scanf",
        "readline",
        "readLine",
        "readln",
    ];
    !source.contains("solution") && ways.iter().any(|way| source.contains(way))
}

/// Whether a source file speaks of Baekjoon, as a comment at its top often does.
pub fn mentions_baekjoon(source: &str) -> bool {
    let has_word = |word| {
        source
            .split(|letter: char| !letter.is_ascii_alphabetic())
            .any(|own| own.eq_ignore_ascii_case(word))
    };
    source.contains("백준") || has_word("acmicpc") || has_word("boj")
}

pub fn url(number: u32) -> String {
    format!("https://school.programmers.co.kr/learn/courses/30/lessons/{number}")
}

/// Why a table that reads well would still condemn right solutions.
#[derive(Clone, Copy, Debug)]
pub enum Unjudgeable {
    TakesCallback,
    SeveralRightAnswers,
    ContradictsAcceptedSolutions,
}

pub fn why_unjudgeable(number: u32) -> Option<Unjudgeable> {
    match number {
        451_808 | 468_378 => Some(Unjudgeable::TakesCallback),
        1830 => Some(Unjudgeable::SeveralRightAnswers),
        340_202 => Some(Unjudgeable::ContradictsAcceptedSolutions),
        _ => None,
    }
}

/// Whether the table writes the answer `"1"` as `1`. Nothing in a statement
/// shows this, and allowing it everywhere would accept the wrong type.
pub fn answers_with_unquoted_digits(number: u32) -> bool {
    number == 12899
}

/// The number of a folder such as `17682. 다트 게임`. The site's numbers have
/// four to six digits, so `1. arrays` is no problem, and nor is a date.
pub fn number_of_folder(name: &str) -> Option<u32> {
    let (digits, rest) = name.split_once('.')?;
    let number = digits.parse().ok()?;
    let is_date = is_like_a_year(number)
        && rest
            .trim_start()
            .starts_with(|month: char| month.is_ascii_digit());
    ((1000..1_000_000).contains(&number) && !is_date).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::number_of_folder;

    #[test]
    fn a_date_is_no_problems_number() {
        assert_eq!(number_of_folder("12899. 124 나라의 숫자"), Some(12899));
        assert_eq!(number_of_folder("1845.폰켓몬"), Some(1845));
        for name in [
            "2024.01.05 sum",
            "2024. 1. 5.",
            "20240105. sum",
            "1. arrays",
        ] {
            assert_eq!(number_of_folder(name), None, "{name}");
        }
    }
}

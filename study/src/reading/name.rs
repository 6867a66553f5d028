//! What the name of a file or a folder may say about a problem.
//!
//! People write `[카카오]_다트_게임.py`, `pg014_기능개발.js` or `Q_12909.java`. Titles
//! contain one another (가장 큰 수, 가장 큰 수 찾기), so finding one *inside* a name
//! proves nothing. It must be set off from the rest: by punctuation, by a gap beside a
//! number, a Latin word or a person's name, or because the rest is a word for the site,
//! level or technique.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

/// As [`squeezed`] gives them.
const SITE: &[&str] = &["프로그래머스", "programmers", "pgs"];
const CONTESTS: &[&str] = &[
    "카카오",
    "kakao",
    "블라인드",
    "blind",
    "recruitment",
    "공채",
    "채용",
    "연계형",
    "개발자",
    "겨울",
    "인턴",
    "인턴십",
    "intern",
    "internship",
    "tech",
    "summer",
    "winter",
    "coding",
    "코딩테스트",
    "연습",
    "연습문제",
    "고득점",
    "kit",
    "월간코드챌린지",
    "위클리챌린지",
    "팁스타운",
];
/// For a second go at a problem, or for the file as such.
const NOTES: &[&str] = &["복습", "다시풀기", "재풀이", "풀이", "solution"];
const TECHNIQUES: &[&str] = &[
    "해시",
    "해쉬",
    "스택",
    "큐",
    "힙",
    "정렬",
    "완전탐색",
    "탐욕법",
    "그리디",
    "동적계획법",
    "이분탐색",
    "그래프",
    "재귀",
    "dfs",
    "bfs",
    "dp",
];
/// The commonest Korean family names. Three syllables that begin so are taken for a person.
const FAMILY_NAMES: &[char] = &[
    '김', '이', '박', '최', '정', '강', '조', '윤', '장', '임', '한', '오', '서', '신', '권', '황',
    '송', '홍',
];
const LEVEL_WORDS: &[&str] = &["level", "lv", "레벨"];

/// `[PCCP 기출문제] 1번 / 동영상 재생기` has five. The limit keeps a long name quick.
const MOST_PHRASES_IN_A_TITLE: usize = 8;

/// Their numbers and titles overlap with the site's.
const OTHER_SITES: &[&str] = &[
    "백준",
    "baekjoon",
    "boj",
    "swea",
    "softeer",
    "leetcode",
    "codility",
    "goorm",
    "goormlevel",
    "알고스팟",
];

#[derive(PartialEq, Debug)]
pub enum Site {
    Ours,
    Another,
}

pub struct Name {
    /// Its runs of digits and its runs of letters, in lower case.
    words: Vec<String>,
    /// Its runs of digits that touch no letter, or only one in front, as in `Q12903`.
    lone_numbers: Vec<String>,
    /// The parts that are set off from one another, each as [`squeezed`] gives it.
    phrases: Vec<String>,
}

impl Name {
    /// `text` is without a file's extension.
    pub fn new(text: &str) -> Self {
        let text = plain(text);
        let (mut words, mut lone_numbers) = (Vec::new(), Vec::new());
        for piece in text.split(|character: char| !character.is_alphanumeric()) {
            let characters: Vec<char> = piece.chars().collect();
            let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            words.extend(runs.map(String::from_iter));
            let digits = piece.strip_prefix(char::is_alphabetic).unwrap_or(piece);
            if digits.bytes().all(|byte| byte.is_ascii_digit()) {
                lone_numbers.push(digits.to_owned());
            }
        }
        Self {
            words,
            lone_numbers,
            phrases: phrases(&text),
        }
    }

    /// Whole numbers only: 142885 is not 42885.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let without_zeros = self.words.iter().filter(|word| !word.starts_with('0'));
        without_zeros.filter_map(|word| word.parse().ok())
    }

    /// Those that look like a problem's, whether it is built in or not. Such a number
    /// stands alone, has five or six digits, and is no date such as 240105.
    pub fn problem_numbers(&self) -> impl Iterator<Item = u32> {
        let numbers = self
            .lone_numbers
            .iter()
            .filter_map(|digits| digits.parse().ok());
        numbers.filter(|&number| (10_000..1_000_000).contains(&number) && !is_like_a_date(number))
    }

    /// Whether it has too much Hangul to be a person's name, and so may be some problem's title.
    pub fn is_like_a_title(&self) -> bool {
        self.whole_titles().iter().all(|title| {
            let hangul: String = title.matches(is_hangul).collect();
            hangul.chars().count() >= 3 && !is_a_person(&hangul)
        })
    }

    /// The whole name, with and without the extra words at its ends.
    pub fn whole_titles(&self) -> Vec<String> {
        without_extras(self.words.concat(), &self.extras())
    }

    pub fn level(&self) -> Option<u8> {
        let is_level = |pair: &&[String]| LEVEL_WORDS.iter().any(|word| pair[0].ends_with(word));
        self.words.windows(2).find(is_level)?[1].parse().ok()
    }

    pub fn site(&self) -> Option<Site> {
        let has_word = |site: &&str| self.words.iter().any(|word| word == site);
        if SITE.iter().any(|site| self.words.concat().contains(site)) {
            Some(Site::Ours)
        } else {
            OTHER_SITES.iter().any(has_word).then_some(Site::Another)
        }
    }

    /// Every run of its phrases, with and without the extra words at its ends. Each is as
    /// [`squeezed`] gives it.
    pub fn possible_titles(&self) -> Vec<String> {
        let (extras, mut titles) = (self.extras(), Vec::new());
        for start in 0..self.phrases.len() {
            for end in start + 1..=self.phrases.len().min(start + MOST_PHRASES_IN_A_TITLE) {
                titles.extend(without_extras(self.phrases[start..end].concat(), &extras));
            }
        }
        titles
    }

    fn extras(&self) -> Vec<String> {
        let long_numbers = self.numbers().filter(|&number| number >= 1000);
        let mut extras = EXTRA_WORDS.clone();
        extras.extend(long_numbers.map(|number| number.to_string()));
        extras
    }
}

/// Splits a name wherever a title could begin or end. `pg014_순위_검색` gives `pg014` and
/// `순위검색`, since Korean words with only a gap between them make one phrase.
fn phrases(name: &str) -> Vec<String> {
    // In `가장 큰 수_복습용`, spaces part the Korean words, and so the underscore parts more.
    let letters: Vec<char> = name.chars().collect();
    let parts_words = |&gap: &char| {
        letters
            .windows(3)
            .any(|three| is_hangul(three[0]) && three[1] == gap && is_hangul(three[2]))
    };
    let gap = [' ', '_', '-'].into_iter().find(parts_words).unwrap_or(' ');

    let mut phrases: Vec<String> = Vec::new();
    for part in name.split(|letter: char| !letter.is_alphanumeric() && letter != gap) {
        let mut previous = "";
        for word in part.split(gap).filter(|word| !word.is_empty()) {
            let goes_on = previous.ends_with(is_hangul)
                && word.starts_with(is_hangul)
                && !is_a_person(previous)
                && !is_a_person(word);
            match phrases.last_mut() {
                Some(phrase) if goes_on => *phrase += word,
                _ => phrases.extend(split_after_numbers(word)),
            }
            previous = word;
        }
    }
    phrases
}

fn is_hangul(letter: char) -> bool {
    matches!(letter, '가'..='힣')
}

fn is_a_person(word: &str) -> bool {
    word.starts_with(FAMILY_NAMES) && word.chars().count() == 3 && word.chars().all(is_hangul)
}

/// `01체육복` is a number and a title, but `징검다리2` may be another problem than 징검다리.
fn split_after_numbers(word: &str) -> Vec<String> {
    let letters: Vec<char> = word.chars().collect();
    let pieces = letters.chunk_by(|a, b| !a.is_ascii_digit() || b.is_ascii_digit());
    pieces.map(String::from_iter).collect()
}

/// The text, and all that it can be cut down to by taking `extras` off its ends. Each cut
/// is kept, since a title may itself begin or end like an extra word.
fn without_extras(text: String, extras: &[String]) -> Vec<String> {
    let mut cuts = vec![text];
    let mut next = 0;
    while let Some(cut) = cuts.get(next).cloned() {
        let shorter = extras
            .iter()
            .flat_map(|extra| [cut.strip_prefix(extra), cut.strip_suffix(extra)]);
        for shorter in shorter.flatten().map(String::from) {
            if !cuts.contains(&shorter) {
                cuts.push(shorter);
            }
        }
        next += 1;
    }
    cuts
}

pub fn is_like_a_year(number: u32) -> bool {
    (1990..2100).contains(&number)
}

/// Whether it could be a year, or a day such as 240105.
pub fn is_like_a_date(number: u32) -> bool {
    let year_month_day = (number / 10_000, number / 100 % 100, number % 100);
    is_like_a_year(number) || matches!(year_month_day, (19..=39, 1..=12, 1..=31))
}

/// Whether a word, as [`squeezed`] gives it, is one for the site, a level or a technique.
pub fn is_extra_word(word: &str) -> bool {
    EXTRA_WORDS.iter().any(|extra| extra == word)
}

/// All that may stand around a title.
static EXTRA_WORDS: LazyLock<Vec<String>> = LazyLock::new(extra_words);

fn extra_words() -> Vec<String> {
    let mut words: Vec<String> = [SITE, CONTESTS, NOTES, TECHNIQUES]
        .concat()
        .into_iter()
        .map(String::from)
        .collect();
    for number in 0..=12 {
        for level in LEVEL_WORDS {
            words.extend([format!("{level}{number}"), format!("{level}0{number}")]);
        }
        words.extend(["단계", "차", "주차"].map(|word| format!("{number}{word}")));
        words.push(format!("시즌{number}"));
    }
    words
}

/// Only the letters and digits, so that spaces, underscores and brackets do not matter.
pub fn squeezed(text: &str) -> String {
    plain(text).replace(|character: char| !character.is_alphanumeric(), "")
}

/// This composes Hangul, which macOS keeps decomposed, and narrows full-width characters.
fn plain(text: &str) -> String {
    text.nfkc().collect::<String>().to_lowercase()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use unicode_normalization::UnicodeNormalization;

    use super::{Name, Site, squeezed};

    fn is_titled(name: &str, title: &str) -> bool {
        Name::new(name).possible_titles().contains(&squeezed(title))
    }

    #[test]
    fn a_title_that_is_set_off_is_found() {
        let decomposed: String = "구명보트".nfd().collect();
        for (name, title) in [
            ("[카카오]_다트_게임", "다트 게임"),
            ("［1차］\u{2005}다트\u{2005}게임", "다트 게임"),
            ("프로그래머스_Lv.2_구명보트", "구명보트"),
            ("연습문제 땅따먹기 (level 2)", "땅따먹기"),
            ("level03.2xn타일링", "2 x n 타일링"),
            ("2018 KAKAO BLIND RECRUITMENT [3차] 압축", "압축"),
            ("Hindex복습", "H-Index"),
            ("pg014_기능개발", "기능개발"),
            ("pg028_N으로_표현", "N으로 표현"),
            ("01체육복", "체육복"),
            ("체육복_홍길동", "체육복"),
            ("체육복_kim", "체육복"),
            ("김철수_큰_수_만들기", "큰 수 만들기"),
            ("가장 큰 수_두번째", "가장 큰 수"),
            ("구명보트_그리디", "구명보트"),
            (&decomposed, "구명보트"),
        ] {
            assert!(is_titled(name, title), "{name}");
        }
    }

    #[test]
    fn a_title_inside_a_longer_one_is_not_found() {
        for (name, title) in [
            ("가장 큰 수 찾기", "가장 큰 수"),
            ("level02.순위_검색", "순위"),
            ("문자열압축", "압축"),
            ("pg022_문자열_압축", "압축"),
            ("pg048_순위_검색", "순위"),
            ("순위-검색", "순위"),
            ("[Lv2] 문자열_압축", "압축"),
            ("옹알이 (1)", "옹알이 (2)"),
            ("징검다리2", "징검다리"),
        ] {
            assert!(!is_titled(name, title), "{name}");
        }
    }

    #[test]
    fn numbers_are_whole_and_a_date_or_an_account_is_no_problems() {
        let name = Name::new("Q142885_lv2_240105_kim12345_258712");
        assert_eq!(
            name.numbers().collect::<Vec<_>>(),
            [142_885, 2, 240_105, 12345, 258_712]
        );
        assert_eq!(
            name.problem_numbers().collect::<Vec<_>>(),
            [142_885, 258_712]
        );
        assert_eq!(name.level(), Some(2));
    }

    #[test]
    fn a_site_is_told_by_a_whole_word() {
        assert_eq!(Name::new("[백준] 1844").site(), Some(Site::Another));
        assert_eq!(Name::new("Baekjoon_Programmers").site(), Some(Site::Ours));
        assert_eq!(Name::new("BaekjoonHub").site(), None);
    }
}

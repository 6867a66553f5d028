//! # 17686 · `[3차] 파일명 정렬` · level 2
//!
//! A file's name is a head without digits, a number of one to five digits, and any
//! tail. Return `files` sorted by head, ignoring case, and then by the number's value.
//! Files that are equal in both keep their order.
//!
//! 파일명은 숫자가 없는 HEAD, 한 자리에서 다섯 자리까지의 NUMBER, 나머지인 TAIL로 나뉩니다.
//! `files`를 대소문자 구분 없이 HEAD의 사전 순으로, 같으면 NUMBER의 값 순으로 정렬합니다. 둘 다
//! 같은 파일은 원래 순서를 지킵니다.

use crate::prelude::*;

/// Rewrite each name so that plain text order is right, and insert it in its place.
///
/// The number is padded to five digits. Between it and the head goes a character that
/// is lower than any in a name, so that a head comes before those that continue it.
///
/// O(n²) time, O(n) space.
fn insert_padded(files: &[String]) -> Vec<String> {
    let mut sorted: Vec<(String, &String)> = Vec::new();
    for file in files {
        let head: String = file.chars().take_while(|c| !c.is_ascii_digit()).collect();
        let digits = file[head.len()..].chars().take_while(char::is_ascii_digit);
        let number: String = digits.take(5).collect();
        let padded = format!("{}\0{number:0>5}", head.to_uppercase());
        let place = sorted.iter().filter(|(other, _)| *other <= padded).count();
        sorted.insert(place, (padded, file));
    }
    sorted.into_iter().map(|(_, file)| file.clone()).collect()
}

/// Give each file the key (head, number), and use a stable sort.
///
/// Tuples compare by their first part and then by their second, just as is asked. A
/// stable sort keeps the order of equal keys. The sorts of Python and JavaScript are
/// stable, and Java's for objects. In C++ it takes `stable_sort`.
///
/// O(n log n) time, O(n) space.
fn stable_sort_by_key(files: &[String]) -> Vec<String> {
    let mut sorted = files.to_vec();
    sorted.sort_by_cached_key(|file| {
        let start = file.find(|c: char| c.is_ascii_digit()).expect("a digit");
        let digits = file[start..].chars().map_while(|c| c.to_digit(10)).take(5);
        let number = digits.fold(0, |number, digit| 10 * number + digit);
        (file[..start].to_lowercase(), number)
    });
    sorted
}

fn rules(check: &mut Rules, files: &[String]) {
    check.length("files", files.len(), 0..=1000);
    check.letters("files[i]", files, &[UPPER, LOWER, DIGITS, " .-"].concat());
    check.lengths("files[i]", files.iter().map(String::len), 2..=100);
    check.distinct("files", files);
    let is_digit = |c: char| c.is_ascii_digit();
    check.promise(
        "each name starts with a letter, and has a digit",
        "파일명은 영문자로 시작하고 숫자를 하나 이상 포함합니다",
        || {
            files
                .iter()
                .all(|file| file.starts_with(char::is_alphabetic) && file.contains(is_digit))
        },
    );
    check.assume(
        "no tail starts with a digit",
        "TAIL은 숫자로 시작하지 않습니다",
        || {
            let digits = |file: &String| {
                let from_number = file.chars().skip_while(|&c| !is_digit(c));
                from_number.take_while(|&c| is_digit(c)).count()
            };
            files.iter().all(|file| digits(file) <= 5)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["img12.png", "img10.png", "img02.png", "img1.png", "IMG01.GIF", "img2.JPG"]"#,
        r#"["img1.png", "IMG01.GIF", "img02.png", "img2.JPG", "img10.png", "img12.png"]"#,
    ),
    (
        r#"["F-5 Freedom Fighter", "B-50 Superfortress", "A-10 Thunderbolt II", "F-14 Tomcat"]"#,
        r#"["A-10 Thunderbolt II", "B-50 Superfortress", "F-5 Freedom Fighter", "F-14 Tomcat"]"#,
    ),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["a10", "a9"]"#,
        english: "There is no tail, so the number ends where the name does.",
        korean: "TAIL이 없어서 NUMBER가 파일명의 끝까지 이어집니다.",
    },
    Trap {
        input: r#"["a2.1", "a1.99", "A01.5"]"#,
        english: "Digits in the tail are not part of the number, and the tail breaks no tie.",
        korean: "TAIL의 숫자는 NUMBER가 아니며, TAIL은 순서에 영향을 주지 않습니다.",
    },
    Trap {
        input: r#"["a-1", "a 2", "a3"]"#,
        english: "A space and a minus sign belong to the head, and make it a different one.",
        korean: "공백과 빼기 부호도 HEAD의 일부이므로 세 HEAD는 모두 다릅니다.",
    },
    Trap {
        input: "[]",
        english: "There is no file, which the statement allows, since it gives only an upper limit.",
        korean: "파일이 하나도 없습니다. 제한사항에는 파일 수의 상한만 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // Few heads and numbers make many ties. An unstable sort shows only from 17 on.
    let heads = ["a", "b", "ab", "a-", "a b", "a.", "a ", "z"];
    let heads = &heads[..rng.usize(1..=heads.len())];
    let highest = rng.one_of(&[2, 12, 99_999]);
    let mut files = Vec::new();
    while files.len() < n {
        let head = rng.one_of(heads);
        let width = rng.one_of(&[1, 1, 2, 5]);
        let number = format!("{:0width$}", rng.usize(..=highest));
        let length = rng.one_of(&[0, 1, 2, 3]);
        let tail = rng.one_of(&["", ".", "x", " ", "-"]);
        let tail = match tail {
            "" => String::new(),
            start => start.to_owned() + &rng.word(length, "aZ019."),
        };
        let file = [rng.any_case(head), number, tail].concat();
        if !files.contains(&file) {
            files.push(file);
        }
    }
    files
}

/// Names of 100 characters, with all files tied at the highest number.
fn long_and_tied(n: usize, rng: &mut Rng) -> Input {
    let head = rng.word(80, LOWER);
    let file = |index| format!("{}99999.{index:014}", rng.any_case(&head));
    let files: Vec<_> = (0..n).map(file).collect();
    rng.shuffled(files)
}

classic! {
    solution(files: Vec<String>) -> Vec<String>;
    approaches: [insert_padded, stable_sort_by_key];
    size: files.len(), in 1..=1000;
    shapes: [long_and_tied];
}

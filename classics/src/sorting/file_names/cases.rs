//! The rules of the input, and the inputs that solutions are tried on.

use super::{insert_padded, stable_sort_by_key};
use crate::prelude::*;

fn rules(check: &mut Rules, files: &[String]) {
    check.length("files", files.len(), 0..=1000);
    check.letters("files[i]", files, &[UPPER, LOWER, DIGITS, " .-"].concat());
    check.lengths("files[i]", files.iter().map(String::len), 2..=100);
    check.distinct("files", files);
    let is_digit = |c: char| c.is_ascii_digit();
    check.promise(
        pick(
            "each name starts with a letter, and has a digit",
            "파일명은 영문자로 시작하고 숫자를 하나 이상 포함합니다",
        ),
        || {
            files
                .iter()
                .all(|file| file.starts_with(char::is_alphabetic) && file.contains(is_digit))
        },
    );
    check.assume(
        pick(
            "no tail starts with a digit",
            "TAIL은 숫자로 시작하지 않습니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["a10", "a9"]"#,
            about: pick(
                "There is no tail, so the number ends where the name does.",
                "TAIL이 없어서 NUMBER가 파일명의 끝까지 이어집니다.",
            ),
        },
        Trap {
            input: r#"["a2.1", "a1.99", "A01.5"]"#,
            about: pick(
                "Digits in the tail are not part of the number, and the tail breaks no tie.",
                "TAIL의 숫자는 NUMBER가 아니며, TAIL은 순서에 영향을 주지 않습니다.",
            ),
        },
        Trap {
            input: r#"["a-1", "a 2", "a3"]"#,
            about: pick(
                "A space and a minus sign belong to the head, and make it a different one.",
                "공백과 빼기 부호도 HEAD의 일부이므로 세 HEAD는 모두 다릅니다.",
            ),
        },
        Trap {
            input: "[]",
            about: pick(
                "There is no file, which the statement allows, since it gives only an upper limit.",
                "파일이 하나도 없습니다. 제한사항에는 파일 수의 상한만 있습니다.",
            ),
        },
    ]
}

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
    number: 17686;
    title: "[3차] 파일명 정렬";
    level: 2;
    solution(files: Vec<String>) -> Vec<String>;
    approaches: [insert_padded, stable_sort_by_key];
    exam_exponent: Some(1);
    size: files.len(), in 1..=1000;
    shapes: [long_and_tied];
}

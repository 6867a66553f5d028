//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_days, turn_the_calendar};
use crate::prelude::*;

fn rules(check: &mut Rules, today: &str, terms: &[String], privacies: &[String]) {
    check.length("terms", terms.len(), 1..=20);
    check.promise(
        pick(
            "terms[i] is a capital letter, a space, and 1 to 100 months",
            "terms[i]는 대문자 하나, 공백, 1 이상 100 이하의 개월 수입니다",
        ),
        || {
            terms.iter().all(|term| {
                let (kind, months) = term.split_once(' ').unwrap_or_default();
                kind.len() == 1
                    && UPPER.contains(kind)
                    && matches!(number_of(months), Some(1..=100))
            })
        },
    );
    check.distinct(
        "terms[i][0]",
        terms.iter().filter_map(|term| term.chars().next()),
    );
    check.length("privacies", privacies.len(), 1..=100);
    let records = || {
        privacies
            .iter()
            .map(|record| record.split_once(' ').unwrap_or_default())
    };
    check.promise(
        pick(
            "privacies[i] is a date, a space, and a letter of terms",
            "privacies[i]는 날짜, 공백, terms에 있는 약관 종류입니다",
        ),
        || records().all(|(_, kind)| terms.iter().any(|term| &term[..1] == kind)),
    );
    check.promise(
        pick(
            "each date is YYYY.MM.DD, in the years 2000 to 2022, with a day up to 28",
            "날짜는 YYYY.MM.DD 형식이고, 연도는 2000~2022, 일은 28 이하입니다",
        ),
        || is_date(today) && records().all(|(date, _)| is_date(date)),
    );
    check.promise(
        pick(
            "no record is later than today, and at least one has expired",
            "today보다 나중에 수집한 개인정보는 없고, 파기할 개인정보가 하나 이상 있습니다",
        ),
        || {
            records().all(|(date, _)| date <= today)
                && !count_days(today, terms, privacies).is_empty()
        },
    );
}

fn is_date(date: &str) -> bool {
    let parts: Vec<_> = date
        .split('.')
        .map(|part| (part.len(), number_of(part)))
        .collect();
    matches!(
        parts[..],
        [(4, Some(2000..=2022)), (2, Some(1..=12)), (2, Some(1..=28))]
    )
}

const EXAMPLES: &[Example] = &[
    (
        r#""2022.05.19", ["A 6", "B 12", "C 3"], ["2021.05.02 A", "2021.07.01 B", "2022.02.19 C", "2022.02.20 C"]"#,
        "[1, 3]",
    ),
    (
        r#""2020.01.01", ["Z 3", "D 5"], ["2019.01.01 D", "2019.11.15 Z", "2019.08.02 D", "2019.07.01 D", "2018.12.28 Z"]"#,
        "[1, 4, 5]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""2021.12.05", ["A 12"], ["2020.12.05 A", "2020.12.06 A"]"#,
            about: pick(
                "The months add up to 24, which is December of the next year and not month 0 of the one after.",
                "달을 더하면 24가 되는데, 이것은 2년 뒤의 0월이 아니라 이듬해 12월입니다.",
            ),
        },
        Trap {
            input: r#""2010.01.01", ["A 100"], ["2001.09.01 A", "2001.09.02 A"]"#,
            about: pick(
                "The term has three digits, and carries over several years.",
                "유효기간이 세 자리이고 여러 해를 넘어갑니다.",
            ),
        },
        Trap {
            input: r#""2022.12.28", ["A 100", "Z 1"], ["2022.12.27 A", "2000.01.01 Z"]"#,
            about: pick(
                "One record is kept until 2031, and the other expired more than 22 years ago.",
                "한 개인정보는 2031년까지 보관할 수 있고, 다른 하나는 유효기간이 지난 지 22년이 넘었습니다.",
            ),
        },
        Trap {
            input: r#""2000.02.01", ["A 1"], ["2000.01.01 A"]"#,
            about: pick(
                "The record has the earliest date and the shortest term, and expires today.",
                "수집 일자가 가장 이르고 유효기간도 가장 짧아서 바로 오늘 파기해야 합니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    const YEAR: usize = 12 * 28;
    // Days are counted from the start of 2000. Today is late enough for any term to end.
    let date = |day: usize| {
        format!(
            "{}.{:02}.{:02}",
            2000 + day / YEAR,
            day % YEAR / 28 + 1,
            day % 28 + 1
        )
    };
    let any_day = rng.usize(..YEAR);
    let today =
        rng.usize(10..=22) * YEAR + rng.one_of(&[0, 27, YEAR - 28, YEAR - 1, any_day, any_day]);
    let kinds = rng.shuffled(UPPER.chars());
    let (count, longest) = (rng.usize(1..=n.min(20)), rng.one_of(&[3, 12, 36, 100]));
    let months = rng.list(count, 1..=longest);
    let terms = kinds
        .iter()
        .zip(&months)
        .map(|(kind, months)| format!("{kind} {months}"));

    let record = |index| {
        let term = rng.usize(..count);
        // Collected on this day, a record expires today. The first is never later.
        let edge = today - 28 * months[term];
        let spread = rng.one_of(&[0, 1, 28, YEAR]);
        let latest = if index == 0 { edge } else { edge + spread };
        let day = rng.usize(edge - spread..=latest).min(today - 1);
        format!("{} {}", date(day), kinds[term])
    };
    let privacies: Vec<_> = (0..n).map(record).collect();
    (date(today), terms.collect(), rng.shuffled(privacies))
}

classic! {
    number: 150_370;
    title: "개인정보 수집 유효기간";
    level: 1;
    solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<usize>;
    approaches: [turn_the_calendar, count_days];
    exam_exponent: Some(1);
    size: privacies.len(), in 1..=100;
    shapes: [];
}

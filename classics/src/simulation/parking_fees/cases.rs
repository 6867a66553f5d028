//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashMap;

use super::{charge_and_refund, minute_by_minute, pair_in_and_out};
use crate::prelude::*;

fn rules(check: &mut Rules, fees: &[usize; 4], records: &[String]) {
    check.value("fees[0]", fees[0], 1..=1439);
    check.value("fees[1]", fees[1], 0..=100_000);
    check.value("fees[2]", fees[2], 1..=1439);
    check.value("fees[3]", fees[3], 1..=10_000);
    check.length("records", records.len(), 1..=1000);
    let lines: Vec<Vec<&str>> = records
        .iter()
        .map(|record| record.split(' ').collect())
        .collect();
    check.promise(
        pick(
            "records[i] is HH:MM, four digits, and IN or OUT, with single spaces",
            "records[i]는 HH:MM, 네 자리 차량 번호, IN 또는 OUT을 공백 하나로 이은 것입니다",
        ),
        || {
            lines.iter().all(|words| match words[..] {
                [time, car, "IN" | "OUT"] => {
                    minutes_of(time).is_some() && car.len() == 4 && number_of(car).is_some()
                }
                _ => false,
            })
        },
    );
    check.promise(
        pick(
            "the records are in order of time, and no car comes in at 23:59",
            "기록은 시각 순이고, 23:59에 들어오는 차는 없습니다",
        ),
        || {
            lines.is_sorted_by_key(|words| words[0])
                && lines
                    .iter()
                    .all(|words| [words[0], words[2]] != ["23:59", "IN"])
        },
    );
    check.promise(
        pick(
            "each car goes IN and OUT by turns, at different times",
            "차마다 IN과 OUT이 서로 다른 시각에 번갈아 나옵니다",
        ),
        || {
            let mut latest = HashMap::new();
            lines.iter().all(|words| {
                let (time, way) = latest
                    .insert(words[1], (words[0], words[2]))
                    .unwrap_or(("", "OUT"));
                time != words[0] && way != words[2]
            })
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"[180, 5000, 10, 600], ["05:34 5961 IN", "06:00 0000 IN", "06:34 0000 OUT", "07:59 5961 OUT", "07:59 0148 IN", "18:59 0000 IN", "19:09 0148 OUT", "22:59 5961 IN", "23:00 5961 OUT"]"#,
        "[14600, 34400, 5000]",
    ),
    (
        r#"[120, 0, 60, 591], ["16:00 3961 IN", "16:00 0202 IN", "18:00 3961 OUT", "18:00 0202 OUT", "23:58 3961 IN"]"#,
        "[0, 591]",
    ),
    (r#"[1, 461, 1, 10], ["00:00 1234 IN"]"#, "[14841]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[60, 100, 10, 5], ["09:00 0001 IN", "09:01 0001 OUT"]"#,
            about: pick(
                "The car stays far less than the base time, which earns it no discount.",
                "기본 시간보다 훨씬 짧게 주차해도 기본 요금에서 깎아 주지 않습니다.",
            ),
        },
        Trap {
            input: r#"[1, 0, 10, 5], ["00:00 9999 IN", "00:00 0000 IN", "00:11 9999 OUT"]"#,
            about: pick(
                "Cars 0000 and 9999 come at minute 0, so 0 cannot stand for a car that is not there.",
                "0000번과 9999번 차가 0분에 들어오므로, 0을 차가 없다는 표시로 쓸 수 없습니다.",
            ),
        },
        Trap {
            input: r#"[1, 0, 10, 5], ["09:00 0001 IN", "09:03 0001 OUT", "09:10 0001 IN", "09:13 0001 OUT"]"#,
            about: pick(
                "Two stays are added up first, and rounded up only once.",
                "두 번 주차한 시간은 먼저 더한 뒤 한 번만 올림합니다.",
            ),
        },
        Trap {
            input: r#"[1439, 100000, 1439, 10000], ["00:00 0001 IN", "23:59 0001 OUT"]"#,
            about: pick(
                "All of `fees` are at their largest, and the whole day is exactly the base time.",
                "`fees`가 모두 최댓값이고, 하루 종일 주차한 시간이 기본 시간과 정확히 같습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let span = rng
        .one_of(&[10 + n, 120, LAST_MINUTE])
        .clamp(n, LAST_MINUTE);
    let opening = rng.one_of(&[0, 590, LAST_MINUTE]).min(LAST_MINUTE - span);
    let mut records = Vec::new();
    for car in rng.distinct(n, 0..=9999) {
        let most = rng.one_of(&[2, 4, n]).min(n - records.len());
        if most == 0 {
            break;
        }
        // With an odd number of records the last is an IN, which cannot be at 23:59.
        let count = rng.usize(1..=most);
        let times = rng.ascending(count, opening..=opening + span - count % 2);
        for (time, way) in times.into_iter().zip(["IN", "OUT"].into_iter().cycle()) {
            records.push(format!("{} {car:04} {way}", clock(time)));
        }
    }
    records.sort_by(|a, b| a[..5].cmp(&b[..5]));
    let longest = rng.one_of(&[3, 10, span]);
    let [base_fee, unit_fee] = rng.one_of(&[[0, 1], [100, 10], [5000, 600], [100_000, 10_000]]);
    (
        [
            rng.usize(1..=longest),
            base_fee,
            rng.usize(1..=longest),
            unit_fee,
        ],
        records,
    )
}

/// Every record is a new car, and none leaves.
fn full_all_day(n: usize, rng: &mut Rng) -> Input {
    let cars = rng.distinct(n, 0..=9999);
    let records = cars.iter().map(|car| format!("00:00 {car:04} IN"));
    ([1, 100_000, 1, 10_000], records.collect())
}

classic! {
    number: 92341;
    title: "주차 요금 계산";
    level: 2;
    solution(fees: [usize; 4], records: Vec<String>) -> Vec<usize>;
    approaches: [minute_by_minute, pair_in_and_out, charge_and_refund];
    exam_exponent: Some(1);
    size: records.len(), in 1..=1000;
    shapes: [full_all_day];
}

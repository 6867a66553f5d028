//! # 92341 · 주차 요금 계산 · level 2
//!
//! `records` says when cars came `IN` and went `OUT`, and one that stays leaves at 23:59.
//! `fees` is a base time, a base fee, a unit of time and a unit fee. A car pays the base
//! fee, plus the unit fee for each unit, rounded up, by which its total for the day exceeds
//! the base time. Return the fees in the order of the cars' numbers.
//!
//! `records`는 입차(`IN`)와 출차(`OUT`) 기록이고, 나가지 않은 차는 23:59에 나간 것으로 봅니다.
//! `fees`는 기본 시간, 기본 요금, 단위 시간, 단위 요금입니다. 차마다 기본 요금을 내고, 하루의 누적 주차
//! 시간이 기본 시간을 넘으면 넘은 시간에 대해 단위 시간마다(올림) 단위 요금을 더 냅니다. 차량 번호 순으로
//! 요금을 구합니다.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::prelude::*;

/// Follow each car through the day minute by minute, with a running meter.
///
/// O(n² + 1440 n) time, O(n) space.
fn minute_by_minute(fees: &[usize; 4], records: &[String]) -> Vec<usize> {
    let &[base_time, base_fee, unit_time, unit_fee] = fees;
    let day: Vec<String> = (0..23 * 60 + 59)
        .map(|now| format!("{:02}:{:02}", now / 60, now % 60))
        .collect();
    let fee_of = |car: &str| {
        let mut events = records
            .iter()
            .filter(|record| &record[6..10] == car)
            .peekable();
        let (mut is_inside, mut paid_minutes, mut fee) = (false, base_time, base_fee);
        for now in &day {
            if let Some(record) = events.next_if(|record| record.starts_with(now)) {
                is_inside = record.ends_with("IN");
            }
            if is_inside {
                if paid_minutes == 0 {
                    (paid_minutes, fee) = (unit_time, fee + unit_fee);
                }
                paid_minutes -= 1;
            }
        }
        fee
    };
    let cars: BTreeSet<&str> = records.iter().map(|record| &record[6..10]).collect();
    cars.into_iter().map(fee_of).collect()
}

/// Charge a car until 23:59 when it comes, and give back the rest when it leaves.
///
/// Then a car that stays is no special case, and no time of arrival has to be remembered.
/// Numbers of four digits sort rightly as text, so an ordered map gives the order.
///
/// O(n log n) time, O(n) space.
fn charge_and_refund(fees: &[usize; 4], records: &[String]) -> Vec<usize> {
    let &[base_time, base_fee, unit_time, unit_fee] = fees;
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    let mut parked: BTreeMap<&str, usize> = BTreeMap::new();
    for record in records {
        let rest_of_day = (23 - number(&record[..2])) * 60 + 59 - number(&record[3..5]);
        let minutes = parked.entry(&record[6..10]).or_default();
        if record.ends_with("IN") {
            *minutes += rest_of_day;
        } else {
            *minutes -= rest_of_day;
        }
    }
    let fee = |minutes: usize| {
        base_fee + minutes.saturating_sub(base_time).div_ceil(unit_time) * unit_fee
    };
    parked.into_values().map(fee).collect()
}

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
        "records[i] is HH:MM, four digits, and IN or OUT, with single spaces",
        "records[i]는 HH:MM, 네 자리 차량 번호, IN 또는 OUT을 공백 하나로 이은 것입니다",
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
        "the records are in order of time, and no car comes in at 23:59",
        "기록은 시각 순이고, 23:59에 들어오는 차는 없습니다",
        || {
            lines.is_sorted_by_key(|words| words[0])
                && lines
                    .iter()
                    .all(|words| [words[0], words[2]] != ["23:59", "IN"])
        },
    );
    check.promise(
        "each car goes IN and OUT by turns, at different times",
        "차마다 IN과 OUT이 서로 다른 시각에 번갈아 나옵니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"[60, 100, 10, 5], ["09:00 0001 IN", "09:01 0001 OUT"]"#,
        english: "The car stays far less than the base time, which earns it no discount.",
        korean: "기본 시간보다 훨씬 짧게 주차해도 기본 요금에서 깎아 주지 않습니다.",
    },
    Trap {
        input: r#"[1, 0, 10, 5], ["00:00 9999 IN", "00:00 0000 IN", "00:11 9999 OUT"]"#,
        english: "Cars 0000 and 9999 come at minute 0, so 0 cannot stand for a car that is not there.",
        korean: "0000번과 9999번 차가 0분에 들어오므로, 0을 차가 없다는 표시로 쓸 수 없습니다.",
    },
    Trap {
        input: r#"[1, 0, 10, 5], ["09:00 0001 IN", "09:03 0001 OUT", "09:10 0001 IN", "09:13 0001 OUT"]"#,
        english: "Two stays are added up first, and rounded up only once.",
        korean: "두 번 주차한 시간은 먼저 더한 뒤 한 번만 올림합니다.",
    },
    Trap {
        input: r#"[1439, 100000, 1439, 10000], ["00:00 0001 IN", "23:59 0001 OUT"]"#,
        english: "All of `fees` are at their largest, and the whole day is exactly the base time.",
        korean: "`fees`가 모두 최댓값이고, 하루 종일 주차한 시간이 기본 시간과 정확히 같습니다.",
    },
];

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
    solution(fees: [usize; 4], records: Vec<String>) -> Vec<usize>;
    approaches: [minute_by_minute, charge_and_refund];
    size: records.len(), in 1..=1000;
    shapes: [full_all_day];
}

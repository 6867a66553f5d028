//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{all_the_way_up, climb_until_nothing_is_left};
use crate::prelude::*;

fn rules(
    check: &mut Rules,
    enroll: &[String],
    referral: &[String],
    seller: &[String],
    amount: &[usize],
) {
    check.length("enroll", enroll.len(), 1..=10_000);
    check.letters("enroll[i]", enroll, LOWER);
    check.lengths("enroll[i]", enroll.iter().map(String::len), 1..=10);
    check.length("seller", seller.len(), 1..=100_000);
    check.each("amount[i]", amount, 1..=100);
    check.promise("referral.length = enroll.length", || {
        referral.len() == enroll.len()
    });
    check.promise("amount.length = seller.length", || {
        amount.len() == seller.len()
    });
    check.promise(
        pick(
            "referral[i] is - or a name that enroll has before index i",
            "referral[i]는 -이거나 enroll에서 i번째보다 앞에 나온 이름입니다",
        ),
        || {
            let mut known = HashSet::from(["-"]);
            enroll.iter().zip(referral).all(|(name, referrer)| {
                let is_known = known.contains(referrer.as_str());
                known.insert(name);
                is_known
            })
        },
    );
    let members: HashSet<_> = enroll.iter().collect();
    check.promise(
        pick(
            "every seller is in enroll",
            "seller의 이름은 모두 enroll에 있습니다",
        ),
        || seller.iter().all(|name| members.contains(name)),
    );
    check.assume(
        pick(
            "no two members have the same name",
            "이름이 같은 판매원은 없습니다",
        ),
        || members.len() == enroll.len(),
    );
    check.assume(
        pick(
            "no member is called center or minho, as the head office is",
            "민호를 가리키는 center나 minho라는 이름의 판매원은 없습니다",
        ),
        || {
            enroll
                .iter()
                .all(|name| name != "center" && name != "minho")
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["john", "mary", "edward", "sam", "emily", "jaimie", "tod", "young"], ["-", "-", "mary", "edward", "mary", "mary", "jaimie", "edward"], ["young", "john", "tod", "emily", "mary"], [12, 4, 2, 5, 10]"#,
        "[360, 958, 108, 0, 450, 18, 180, 1080]",
    ),
    (
        r#"["john", "mary", "edward", "sam", "emily", "jaimie", "tod", "young"], ["-", "-", "mary", "edward", "mary", "mary", "jaimie", "edward"], ["sam", "emily", "jaimie", "edward"], [2, 3, 5, 4]"#,
        "[0, 110, 378, 180, 270, 450, 0, 0]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["a", "b", "c"], ["-", "a", "b"], ["c", "c"], [5, 5]"#,
            about: pick(
                "One member makes two sales, and each is rounded by itself on the way up.",
                "한 판매원이 두 번 판매하고, 배분할 금액은 판매 건마다 따로 절사합니다.",
            ),
        },
        Trap {
            input: r#"["a", "b", "c"], ["-", "a", "b"], ["c"], [15]"#,
            about: pick(
                "The top member gets 15 won, of which a tenth is no whole number.",
                "맨 위 판매원이 15원을 받는데, 그 10%는 정수가 아닙니다.",
            ),
        },
        Trap {
            input: r#"["a", "b", "c", "d", "e", "f"], ["-", "a", "b", "c", "d", "e"], ["f"], [100]"#,
            about: pick(
                "The largest sale reaches five members, and the last of them gets exactly 1 won.",
                "가장 큰 판매 이익이 다섯 명에게 돌아가고, 마지막 사람은 정확히 1원을 받습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let members = rng.usize(n / 20 + 1..=n + 4).min(10_000);
    let numbers = rng.distinct(members, 0..=members.max(25));
    let enroll: Vec<_> = numbers.into_iter().map(name_of).collect();
    // Each is referred by one of the `reach` before them, and the head office comes first of all.
    let reach = rng.one_of(&[1, 2, members]);
    let referral = (0..members)
        .map(
            |member| match member.checked_sub(rng.usize(1..=reach.min(member + 1))) {
                Some(referrer) => enroll[referrer].clone(),
                None => "-".into(),
            },
        )
        .collect();
    let seller = (0..n)
        .map(|_| enroll[rng.usize(..members)].clone())
        .collect();
    let most = rng.one_of(&[5, 20, 100]);
    (enroll, referral, seller, rng.list(n, 1..=most))
}

/// The last of one chain makes every sale, each the largest. The names differ only at the end.
fn one_chain(n: usize, _: &mut Rng) -> Input {
    let members = n.min(10_000);
    let enroll: Vec<_> = (0..members)
        .map(|member| format!("partner{}", name_of(member)))
        .collect();
    let mut referral = vec!["-".into()];
    referral.extend_from_slice(&enroll[..members - 1]);
    let seller = vec![enroll[members - 1].clone(); n];
    (enroll, referral, seller, vec![100; n])
}

classic! {
    number: 77486;
    title: "다단계 칫솔 판매";
    level: 3;
    solution(enroll: Vec<String>, referral: Vec<String>, seller: Vec<String>, amount: Vec<usize>) -> Vec<usize>;
    approaches: [all_the_way_up if seller.len() <= 1000, climb_until_nothing_is_left];
    exam_exponent: Some(1);
    size: seller.len(), in 1..=100_000;
    shapes: [one_chain];
    timed_up_to: 500;
}

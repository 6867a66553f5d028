# Pass each sale up from referrer to referrer, and stop when the share is 0.
from __future__ import annotations


def solution(
    enroll: list[str], referral: list[str], seller: list[str], amount: list[int]
) -> list[int]:
    referrer_of = dict(zip(enroll, referral))
    kept = dict.fromkeys(enroll, 0)
    for name, toothbrushes in zip(seller, amount):
        member, won = name, 100 * toothbrushes
        # At most five steps, however long the chain is.
        while member != "-" and won > 0:
            share = won // 10
            kept[member] += won - share
            member, won = referrer_of[member], share
    return [kept[name] for name in enroll]

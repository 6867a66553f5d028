# Turn every date into a number of days, so that adding months needs no carry.
from __future__ import annotations


def days(date: str) -> int:
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    days_kept = {term[0]: 28 * int(term[2:]) for term in terms}
    expired: list[int] = []
    for number, record in enumerate(privacies, start=1):
        date, kind = record.split()
        # The sum is the first day on which the record may no longer be kept.
        if days(date) + days_kept[kind] <= days(today):
            expired.append(number)
    return expired

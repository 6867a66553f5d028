from __future__ import annotations


def days(date: str) -> int:
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    days_kept = {term[0]: 28 * int(term[2:]) for term in terms}
    expired: list[int] = []
    for number, record in enumerate(privacies, start=1):
        date, kind = record.split()
        if days(date) + days_kept[kind] <= days(today):
            expired.append(number)
    return expired

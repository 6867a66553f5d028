# Sort the numbers as text, and compare each with the next.
from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    # Sorted as text, the numbers that start with one come straight after it.
    numbers = sorted(phone_book)
    return not any(after.startswith(one) for one, after in zip(numbers, numbers[1:]))

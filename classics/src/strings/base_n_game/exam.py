# Write down all that is said, and pick out the player's turns.
from __future__ import annotations

DIGITS = "0123456789ABCDEF"


def in_base(number: int, base: int) -> str:
    rest, digit = divmod(number, base)
    return (in_base(rest, base) if rest else "") + DIGITS[digit]


def solution(n: int, t: int, m: int, p: int) -> str:
    said: list[str] = []
    number = 0
    while len(said) < t * m:
        said.extend(in_base(number, n))
        number += 1
    # The last number may run past the end of round t.
    return "".join(said[p - 1 : t * m : m])

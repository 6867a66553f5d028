# Cut out every 110 with a stack, and put them all back after the last 0.
from __future__ import annotations


def rearranged(digits: str) -> str:
    stack: list[str] = []
    cuts = 0
    for digit in digits:
        if digit == "0" and stack[-2:] == ["1", "1"]:
            del stack[-2:]
            cuts += 1
        else:
            stack.append(digit)
    rest = "".join(stack)
    place = rest.rfind("0") + 1  # With no 0, this is the front.
    return rest[:place] + "110" * cuts + rest[place:]


def solution(s: list[str]) -> list[str]:
    return [rearranged(digits) for digits in s]

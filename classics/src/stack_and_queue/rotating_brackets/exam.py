from __future__ import annotations

CLOSING = {"(": ")", "[": "]", "{": "}"}


def is_balanced(brackets: str) -> bool:
    due: list[str] = []
    for bracket in brackets:
        if bracket in CLOSING:
            due.append(CLOSING[bracket])
        elif not due or due.pop() != bracket:
            return False
    return not due


def solution(s: str) -> int:
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))

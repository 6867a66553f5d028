# Check each rotation with a stack of the closing brackets that must still come.
from __future__ import annotations

CLOSING = {"(": ")", "[": "]", "{": "}"}


def is_balanced(brackets: str) -> bool:
    due: list[str] = []
    for bracket in brackets:
        if bracket in CLOSING:
            due.append(CLOSING[bracket])
        elif not due or due.pop() != bracket:
            return False  # Only the bracket that was opened last may be closed.
    return not due


def solution(s: str) -> int:
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))

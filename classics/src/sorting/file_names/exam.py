from __future__ import annotations

import re


def head_and_number(file: str) -> tuple[str, int]:
    head, number = re.findall(r"(\D+)(\d{1,5})", file)[0]
    return head.lower(), int(number)


def solution(files: list[str]) -> list[str]:
    return sorted(files, key=head_and_number)

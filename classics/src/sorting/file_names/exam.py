# Give each file the key (head in lower case, number), and use a stable sort.
from __future__ import annotations

import re


def head_and_number(file: str) -> tuple[str, int]:
    # Anything but digits, and then one to five digits.
    head, number = re.findall(r"(\D+)(\d{1,5})", file)[0]
    return head.lower(), int(number)


def solution(files: list[str]) -> list[str]:
    # The sort is stable, so files with equal keys keep their order.
    return sorted(files, key=head_and_number)

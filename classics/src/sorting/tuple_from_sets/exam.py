# The earlier a number is in the tuple, the more sets it is in: sort by count.
from __future__ import annotations

import re
from collections import Counter


def solution(s: str) -> list[int]:
    counts = Counter(re.findall(r"\d+", s))
    return [int(number) for number, _ in counts.most_common()]

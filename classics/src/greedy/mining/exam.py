# Give the best pickaxes to the groups with the most diamonds, and then the most iron.
from __future__ import annotations

KINDS = ["diamond", "iron", "stone"]
FATIGUE = [[1, 1, 1], [5, 1, 1], [25, 5, 1]]  # By pickaxe, and then by mineral.


def solution(picks: list[int], minerals: list[str]) -> int:
    within_reach = minerals[: 5 * sum(picks)]
    groups = [
        [within_reach[start : start + 5].count(kind) for kind in KINDS]
        for start in range(0, len(within_reach), 5)
    ]
    groups.sort(reverse=True)
    best_first = [0] * picks[0] + [1] * picks[1] + [2] * picks[2]
    return sum(
        count * cost
        for group, pick in zip(groups, best_first)
        for count, cost in zip(group, FATIGUE[pick])
    )

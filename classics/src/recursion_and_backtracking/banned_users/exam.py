# Give each pattern in turn a free user that fits, and collect the finished sets.
from __future__ import annotations


def fits(name: str, pattern: str) -> bool:
    return len(name) == len(pattern) and all(
        shown in ("*", own) for own, shown in zip(name, pattern)
    )


def solution(user_id: list[str], banned_id: list[str]) -> int:
    candidates = [
        [user for user, name in enumerate(user_id) if fits(name, pattern)]
        for pattern in banned_id
    ]
    sets = set()

    # `chosen` has one bit for each user, so the order of choosing leaves no trace.
    def choose(index: int, chosen: int) -> None:
        if index == len(banned_id):
            sets.add(chosen)
            return
        for user in candidates[index]:
            if not chosen & (1 << user):
                choose(index + 1, chosen | (1 << user))

    choose(0, 0)
    return len(sets)

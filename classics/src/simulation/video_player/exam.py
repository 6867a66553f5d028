# Work in seconds, and skip the opening at the start and after every move.
from __future__ import annotations


def seconds(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def solution(
    video_len: str, pos: str, op_start: str, op_end: str, commands: list[str]
) -> str:
    end = seconds(video_len)
    opening_start, opening_end = seconds(op_start), seconds(op_end)

    def skip_opening(time: int) -> int:
        return opening_end if opening_start <= time <= opening_end else time

    now = skip_opening(seconds(pos))
    for command in commands:
        # Stop at the ends first, since an end may itself be in the opening.
        moved = min(now + 10, end) if command == "next" else max(now - 10, 0)
        now = skip_opening(moved)
    return f"{now // 60:02}:{now % 60:02}"

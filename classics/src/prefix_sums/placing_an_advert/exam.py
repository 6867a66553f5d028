# Mark where viewers come and go, and take the prefix sum of that twice.
from __future__ import annotations

from itertools import accumulate


def seconds(time: str) -> int:
    return int(time[:2]) * 3600 + int(time[3:5]) * 60 + int(time[6:])


def solution(play_time: str, adv_time: str, logs: list[str]) -> str:
    video, advert = seconds(play_time), seconds(adv_time)
    changes = [0] * (video + 1)
    for log in logs:
        changes[seconds(log[:8])] += 1
        changes[seconds(log[9:])] -= 1  # The second that begins here is not watched.
    viewers = accumulate(changes)
    watched_before = [0, *accumulate(viewers)]

    totals = [
        watched_before[start + advert] - watched_before[start]
        for start in range(video - advert + 1)
    ]
    best = totals.index(max(totals))  # The first of those that tie.
    return f"{best // 3600:02}:{best // 60 % 60:02}:{best % 60:02}"

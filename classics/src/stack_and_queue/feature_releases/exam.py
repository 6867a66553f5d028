# Work out each feature's days: one that takes longer than all before it starts a release.
from __future__ import annotations

from math import ceil


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    releases: list[int] = []
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        days = ceil((100 - progress) / speed)
        if days > release_day:
            releases.append(0)
            release_day = days
        releases[-1] += 1  # The feature joins the latest release.
    return releases

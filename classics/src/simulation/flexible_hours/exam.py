# Compare times as minutes after midnight, and find each weekday as a remainder.
from __future__ import annotations


def minutes(time: int) -> int:
    return time // 100 * 60 + time % 100


def solution(schedules: list[int], timelogs: list[list[int]], startday: int) -> int:
    # With Monday as 0, the weekend is 5 and 6.
    working_days = [day for day in range(7) if (startday - 1 + day) % 7 < 5]
    winners = 0
    for schedule, arrivals in zip(schedules, timelogs):
        deadline = minutes(schedule) + 10
        if all(minutes(arrivals[day]) <= deadline for day in working_days):
            winners += 1
    return winners

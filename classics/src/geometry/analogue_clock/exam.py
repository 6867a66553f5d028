# Count the laps that the second hand has gained on each other hand since midnight.
HOUR = 3600
HALF_DAY = 12 * HOUR


def alarms_by(time: int) -> int:
    # 59 laps an hour on the minute hand, and 719 in half a day on the hour hand.
    # At noon the two make only one alarm.
    return time * 59 // HOUR + time * 719 // HALF_DAY - time // HALF_DAY


def solution(h1: int, m1: int, s1: int, h2: int, m2: int, s2: int) -> int:
    start = h1 * HOUR + m1 * 60 + s1
    end = h2 * HOUR + m2 * 60 + s2
    # An alarm falls on a whole second only on the hour.
    at_start = 1 if start % HOUR == 0 else 0
    return alarms_by(end) - alarms_by(start) + at_start

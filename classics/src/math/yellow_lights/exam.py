# Try each second up to the least common multiple of the cycles, after which all repeats.
from __future__ import annotations

from math import gcd


def solution(signals: list[list[int]]) -> int:
    lights = [
        (green, green + yellow, green + yellow + red) for green, yellow, red in signals
    ]
    lcm = 1
    for _, _, cycle in lights:
        lcm = lcm // gcd(lcm, cycle) * cycle
    for elapsed in range(lcm):
        for start, end, cycle in lights:
            if not start <= elapsed % cycle < end:
                break
        else:
            return elapsed + 1  # Seconds are counted from 1.
    return -1

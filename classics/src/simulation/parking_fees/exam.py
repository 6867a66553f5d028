# Count a car's minutes up to 23:59 when it comes, and take the rest back when it leaves.
from __future__ import annotations

from math import ceil


def solution(fees: list[int], records: list[str]) -> list[int]:
    base_time, base_fee, unit_time, unit_fee = fees
    parked: dict[str, int] = {}
    for record in records:
        time, car, way = record.split()
        rest_of_day = (23 - int(time[:2])) * 60 + 59 - int(time[3:])
        change = rest_of_day if way == "IN" else -rest_of_day
        parked[car] = parked.get(car, 0) + change
    # All numbers have four digits, so sorting them as text is right.
    beyond_base = [max(0, parked[car] - base_time) for car in sorted(parked)]
    return [base_fee + ceil(minutes / unit_time) * unit_fee for minutes in beyond_base]

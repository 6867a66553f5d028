# Work out all the healing between two attacks at once.
from __future__ import annotations


def solution(bandage: list[int], health: int, attacks: list[list[int]]) -> int:
    casting_time, per_second, bonus = bandage
    left, last_attack = health, 0
    for second, damage in attacks:
        quiet = second - last_attack - 1  # The second of an attack heals nothing.
        healing = quiet * per_second + quiet // casting_time * bonus
        left = min(health, left + healing) - damage
        if left <= 0:
            return -1
        last_attack = second
    return left

# Queue each truck with the second in which it leaves, and skip the seconds of waiting.
from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    on_bridge: deque[tuple[int, int]] = deque()  # (weight, second in which it leaves)
    second = load = 0
    for truck in truck_weights:
        second += 1
        while load + truck > weight:
            front, leaves_at = on_bridge.popleft()
            load -= front
            # It may have left long ago, and the clock must not go back.
            second = max(second, leaves_at)
        on_bridge.append((truck, second + bridge_length))
        load += truck
    return second + bridge_length

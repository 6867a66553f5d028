# Keep the cache as a queue, from the longest unused city to the latest.
from __future__ import annotations

from collections import deque


def solution(cacheSize: int, cities: list[str]) -> int:
    # With maxlen, appending to a full deque drops its front.
    cache: deque[str] = deque(maxlen=cacheSize)
    time = 0
    for city in cities:
        name = city.lower()
        if name in cache:
            cache.remove(name)
            time += 1
        else:
            time += 5
        cache.append(name)
    return time

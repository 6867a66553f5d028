# Keep the dishes in a min-heap, which gives up the two mildest without sorting the rest.
from __future__ import annotations

from heapq import heapify, heappop, heapreplace


def solution(scoville: list[int], K: int) -> int:
    heapify(scoville)
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        mildest = heappop(scoville)
        # The second mildest is now on top. Pop it and push the mix, in one step.
        heapreplace(scoville, mildest + 2 * scoville[0])
        mixes += 1
    return mixes

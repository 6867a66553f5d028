from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    # Each holds (number, index of its insertion). `largest` has the negatives.
    smallest: list[tuple[int, int]] = []
    largest: list[tuple[int, int]] = []
    is_gone = [False] * len(operations)

    def has_top(heap: list[tuple[int, int]]) -> bool:
        while heap and is_gone[heap[0][1]]:
            heappop(heap)
        return bool(heap)

    for index, operation in enumerate(operations):
        if operation[0] == "I":
            number = int(operation[2:])
            heappush(smallest, (number, index))
            heappush(largest, (-number, index))
        else:
            heap = largest if operation == "D 1" else smallest
            if has_top(heap):
                is_gone[heappop(heap)[1]] = True

    if has_top(largest) and has_top(smallest):
        return [-largest[0][0], smallest[0][0]]
    return [0, 0]

# Put each number into two heaps. Deleting marks it, and a heap drops marked ones at its top.
from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    # Each holds (number, index of its insertion). `largest` has the negatives.
    smallest: list[tuple[int, int]] = []
    largest: list[tuple[int, int]] = []
    is_gone = [False] * len(operations)

    # Pops what was deleted through the other heap, until the top is really there.
    def drop_gone(heap: list[tuple[int, int]]) -> None:
        while heap and is_gone[heap[0][1]]:
            heappop(heap)

    for index, operation in enumerate(operations):
        if operation[0] == "I":
            number = int(operation[2:])
            heappush(smallest, (number, index))
            heappush(largest, (-number, index))
        else:
            heap = largest if operation == "D 1" else smallest
            drop_gone(heap)
            if heap:
                is_gone[heappop(heap)[1]] = True

    drop_gone(largest)
    drop_gone(smallest)
    return [-largest[0][0], smallest[0][0]] if largest else [0, 0]

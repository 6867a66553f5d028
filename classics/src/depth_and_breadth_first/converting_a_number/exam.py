# Breadth first over the numbers up to y, each of which is queued only once.
from collections import deque


def solution(x: int, y: int, n: int) -> int:
    is_seen = [False] * (y + 1)
    queue = deque([(x, 0)])
    while queue:
        number, steps = queue.popleft()
        if number == y:
            return steps
        for following in (number + n, number * 2, number * 3):
            # A number above y never comes back down.
            if following <= y and not is_seen[following]:
                is_seen[following] = True
                queue.append((following, steps + 1))
    return -1

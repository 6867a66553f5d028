# Try each type as the next move, and go on only if it infects something new.
from __future__ import annotations


def solution(n: int, infection: int, edges: list[list[int]], k: int) -> int:
    pipes: list[list[list[int]]] = [[[] for _ in range(n + 1)] for _ in range(3)]
    for x, y, kind in edges:
        pipes[kind - 1][x].append(y)
        pipes[kind - 1][y].append(x)

    def most_infected(infected: set[int], moves: int) -> int:
        most = len(infected)
        if moves == 0:
            return most
        for opened in pipes:
            after = set(infected)  # Each choice spreads in its own copy.
            queue = list(infected)
            for culture in queue:  # The loop also reaches what is appended on the way.
                for neighbour in opened[culture]:
                    if neighbour not in after:
                        after.add(neighbour)
                        queue.append(neighbour)
            if len(after) > len(infected):
                most = max(most, most_infected(after, moves - 1))
        return most

    return most_infected({infection}, k)

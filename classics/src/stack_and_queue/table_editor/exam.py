# Link each row to its neighbours, and keep the deleted rows on a stack.
from __future__ import annotations


def solution(n: int, k: int, cmd: list[str]) -> str:
    # Rows are 1 to n here. With dummies at 0 and n + 1, each has two neighbours.
    above = [row - 1 for row in range(n + 2)]
    below = [row + 1 for row in range(n + 2)]
    selected = k + 1
    deleted = []
    for command in cmd:
        if command == "C":
            deleted.append(selected)
            upper, lower = above[selected], below[selected]
            below[upper], above[lower] = lower, upper
            selected = lower if lower <= n else upper
        elif command == "Z":
            row = deleted.pop()  # It still has its links from before.
            below[above[row]] = above[below[row]] = row
        else:
            links = above if command[0] == "U" else below
            for _ in range(int(command[2:])):
                selected = links[selected]
    marks = ["O"] * n
    for row in deleted:
        marks[row - 1] = "X"
    return "".join(marks)

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    spares = set(reserve) - set(lost)
    for student in lost:
        if student in reserve:
            continue
        if student - 1 in spares:
            spares.remove(student - 1)
        elif student + 1 in spares:
            spares.remove(student + 1)
        else:
            n -= 1
    return n

# Each entry is a row of arr1 times a column of arr2, term by term, added up.
from __future__ import annotations


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    columns = list(zip(*arr2))  # A list, since a zip can be read only once.
    return [
        [sum(a * b for a, b in zip(row, column)) for column in columns] for row in arr1
    ]

# Sort the rows by a pair of keys, and XOR the sums of those in the range.
from __future__ import annotations


def solution(data: list[list[int]], col: int, row_begin: int, row_end: int) -> int:
    # The minus sign puts the larger first column first.
    rows = sorted(data, key=lambda row: (row[col - 1], -row[0]))
    table_hash = 0
    for i in range(row_begin, row_end + 1):
        table_hash ^= sum(value % i for value in rows[i - 1])
    return table_hash

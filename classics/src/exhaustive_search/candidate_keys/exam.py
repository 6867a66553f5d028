# Go through the sets of columns as rising bit masks, and skip those that contain a key.
from __future__ import annotations


def solution(relation: list[list[str]]) -> int:
    width = len(relation[0])
    keys: list[int] = []
    # A subset is a smaller number, so its turn has always come before.
    for mask in range(1, 1 << width):
        if any(key & mask == key for key in keys):
            continue
        columns = [column for column in range(width) if mask >> column & 1]
        rows = {tuple(row[column] for column in columns) for row in relation}
        if len(rows) == len(relation):
            keys.append(mask)
    return len(keys)

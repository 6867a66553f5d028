# Sort the nodes into rows: a child can only be the leftmost node left in the next row.
from __future__ import annotations

import sys

# The tree can be 1,000 deep, and Python allows only 1,000 calls in all.
sys.setrecursionlimit(10_000)


def solution(nodeinfo: list[list[int]]) -> list[list[int]]:
    # Each row is sorted from right to left, so that pop() takes its leftmost node.
    by_height: dict[int, list[tuple[int, int]]] = {}
    for node, (x, y) in enumerate(nodeinfo, start=1):
        by_height.setdefault(y, []).append((x, node))
    rows = [sorted(by_height[y], reverse=True) for y in sorted(by_height, reverse=True)]
    preorder: list[int] = []
    postorder: list[int] = []

    # Walks the subtree, if any, whose root is at `depth` and to the left of `bound`.
    def walk(depth: int, bound: int) -> None:
        if depth < len(rows) and rows[depth] and rows[depth][-1][0] < bound:
            x, node = rows[depth].pop()
            preorder.append(node)
            walk(depth + 1, x)  # The left subtree.
            walk(depth + 1, bound)  # The right subtree.
            postorder.append(node)

    walk(0, 100_001)
    return [preorder, postorder]

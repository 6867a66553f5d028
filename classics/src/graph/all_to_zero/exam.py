# Hang the tree from node 0, and let each node hand its weight to its parent, children first.
from __future__ import annotations


def solution(a: list[int], edges: list[list[int]]) -> int:
    if sum(a) != 0:
        return -1
    neighbours: list[list[int]] = [[] for _ in a]
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    # Breadth first, since a recursion could go 300,000 calls deep.
    parent = [-1] * len(a)
    order = [0]
    for node in order:
        for child in neighbours[node]:
            if child != parent[node]:
                parent[child] = node
                order.append(child)
    weights = a[:]
    moves = 0
    for node in reversed(order[1:]):
        moves += abs(weights[node])
        weights[parent[node]] += weights[node]
    return moves

# Count the edges into and out of each vertex: a bar's end has 0 out, an eight's middle 2.
from __future__ import annotations


def solution(edges: list[list[int]]) -> list[int]:
    end = max(map(max, edges)) + 1
    ways_in, ways_out = [0] * end, [0] * end
    for source, target in edges:
        ways_out[source] += 1
        ways_in[target] += 1
    new = bars = eights = 0
    for vertex in range(1, end):
        if ways_in[vertex] == 0:  # Also the start of a bar, or a number not in use.
            if ways_out[vertex] >= 2:
                new = vertex
        elif ways_out[vertex] == 0:
            bars += 1
        elif ways_out[vertex] == 2:
            eights += 1
    # The new vertex has one edge for each graph.
    return [new, ways_out[new] - bars - eights, bars, eights]

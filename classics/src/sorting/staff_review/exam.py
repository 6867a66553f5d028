# Go from the best attitude down, and drop whoever is below the best peer score so far.
from __future__ import annotations


def solution(scores: list[list[int]]) -> int:
    wanho = scores[0]
    best_peer, rank = 0, 1
    # Equal attitudes rise in peer score, so that they do not rule each other out.
    for attitude, peer in sorted(scores, key=lambda score: (-score[0], score[1])):
        if peer >= best_peer:
            best_peer = peer
            if attitude + peer > sum(wanho):
                rank += 1
        elif [attitude, peer] == wanho:
            return -1
    return rank

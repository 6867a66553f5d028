from __future__ import annotations


def solution(citations: list[int]) -> int:
    ranked = enumerate(sorted(citations, reverse=True), start=1)
    return sum(cited >= rank for rank, cited in ranked)

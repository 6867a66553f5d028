# Drop the free skills from each tree. What is left must be a prefix of `skill`.
from __future__ import annotations


def solution(skill: str, skill_trees: list[str]) -> int:
    possible = 0
    for tree in skill_trees:
        ordered = "".join(learnt for learnt in tree if learnt in skill)
        if skill.startswith(ordered):
            possible += 1
    return possible

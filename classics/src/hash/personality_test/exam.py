# Add up the points of each letter, and compare the two letters of each pair.
from __future__ import annotations


def solution(survey: list[str], choices: list[int]) -> str:
    points = dict.fromkeys("RTCFJMAN", 0)
    for question, choice in zip(survey, choices):
        letter = question[0] if choice < 4 else question[1]
        points[letter] += abs(choice - 4)
    personality = ""
    # Each pair is in alphabetical order, so a tie goes to its first letter.
    for pair in ["RT", "CF", "JM", "AN"]:
        personality += pair[0] if points[pair[0]] >= points[pair[1]] else pair[1]
    return personality

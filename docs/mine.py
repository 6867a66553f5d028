"""A dart-game solution that passes all seven examples, and is wrong."""

import re


def solution(dart_result: str) -> int:
    scores = [0]
    for throw in re.findall(r"\d\d\D|\d\D\D?", dart_result):
        points = throw.rstrip("SDT*#")
        scores.append(int(points) ** " SDT".index(throw[len(points)]))
        if throw.endswith("*"):
            scores[-1] *= 2
            scores[-2] *= 2
        elif throw.endswith("#"):
            scores[-1] *= -1
    return sum(scores)

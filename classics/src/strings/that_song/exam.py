# Write each sharp as one small letter, and search the text of what was played.
from __future__ import annotations


def without_sharps(tune: str) -> str:
    for note in "ABCDEFG":
        tune = tune.replace(note + "#", note.lower())
    return tune


def minute_of(time: str) -> int:
    return 60 * int(time[:2]) + int(time[3:])


def solution(m: str, musicinfos: list[str]) -> str:
    melody = without_sharps(m)
    answer, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, score = info.split(",")
        minutes = minute_of(end) - minute_of(start)
        notes = without_sharps(score)
        played = (notes * (minutes // len(notes) + 1))[:minutes]
        # Only a longer song takes over, so the first of equals stays.
        if minutes > longest and melody in played:
            answer, longest = title, minutes
    return answer

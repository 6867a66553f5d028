# Take sounds off the front of each word, remembering the last one.
from __future__ import annotations

# The first letter tells which sound it must be.
SOUNDS = {"a": "aya", "y": "ye", "w": "woo", "m": "ma"}


def can_say(word: str) -> bool:
    rest, last = word, ""
    while rest:
        sound = SOUNDS.get(rest[0])
        if sound is None or sound == last or not rest.startswith(sound):
            return False
        rest, last = rest[len(sound) :], sound
    return True


def solution(babbling: list[str]) -> int:
    return sum(can_say(word) for word in babbling)

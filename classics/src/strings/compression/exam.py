# Lengthen the word letter by letter. The first one that the dictionary lacks is added.
from __future__ import annotations

from string import ascii_uppercase


def solution(msg: str) -> list[int]:
    dictionary = {letter: number for number, letter in enumerate(ascii_uppercase, 1)}
    numbers: list[int] = []
    word = ""
    for letter in msg:
        longer = word + letter
        if longer in dictionary:
            word = longer
        else:
            numbers.append(dictionary[word])
            dictionary[longer] = len(dictionary) + 1
            word = letter
    numbers.append(dictionary[word])  # The last word is still waiting.
    return numbers

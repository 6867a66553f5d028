from __future__ import annotations


def alone(letter: str) -> int:
    return ord(letter) - ord("A") + 1


def solution(msg: str) -> list[int]:
    # From a word's number and one more letter to the longer word's number.
    longer: dict[tuple[int, str], int] = {}
    numbers: list[int] = []
    word = alone(msg[0])
    for letter in msg[1:]:
        if (word, letter) in longer:
            word = longer[word, letter]
        else:
            numbers.append(word)
            longer[word, letter] = 27 + len(longer)
            word = alone(letter)
    return [*numbers, word]

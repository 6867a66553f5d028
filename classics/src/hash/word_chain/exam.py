# Keep the words said in a set, and get player and round from the word's index.
from __future__ import annotations


def solution(n: int, words: list[str]) -> list[int]:
    said = {words[0]}
    for index in range(1, len(words)):
        word = words[index]
        if word[0] != words[index - 1][-1] or word in said:
            return [index % n + 1, index // n + 1]
        said.add(word)
    return [0, 0]

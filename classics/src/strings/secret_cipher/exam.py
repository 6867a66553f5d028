# Take the skipped letters out of the alphabet, and shift within what is left.
from string import ascii_lowercase


def solution(s: str, skip: str, index: int) -> str:
    alphabet = [letter for letter in ascii_lowercase if letter not in skip]
    cipher = ""
    for letter in s:
        # The remainder wraps round, even twice.
        cipher += alphabet[(alphabet.index(letter) + index) % len(alphabet)]
    return cipher

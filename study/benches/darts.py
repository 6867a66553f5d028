"""A typical dart-game solution. As a script, a bare loop over a file of games."""

import sys

POWERS = {"S": 1, "D": 2, "T": 3}


def solution(dart_result: str) -> int:
    scores = [0]
    digits = ""
    for character in dart_result:
        if character.isdigit():
            digits += character
        elif character == "*":
            scores[-1] *= 2
            scores[-2] *= 2
        elif character == "#":
            scores[-1] *= -1
        else:
            scores.append(int(digits) ** POWERS[character])
            digits = ""
    return sum(scores)


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        for game in file.read().split():
            solution(game)


if __name__ == "__main__":
    main()

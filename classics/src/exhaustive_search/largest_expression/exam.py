# For each ranking, split the text at the weakest operator and evaluate the pieces alike.
from __future__ import annotations

from functools import reduce
from itertools import permutations
from operator import add, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul}


def evaluate(expression: str, ranking: tuple[str, ...]) -> int:
    if not ranking:
        return int(expression)  # No operator is left in it.
    weakest = ranking[0]
    values = [evaluate(piece, ranking[1:]) for piece in expression.split(weakest)]
    return reduce(OPERATIONS[weakest], values)  # From left to right.


def solution(expression: str) -> int:
    return max(abs(evaluate(expression, ranking)) for ranking in permutations("+-*"))

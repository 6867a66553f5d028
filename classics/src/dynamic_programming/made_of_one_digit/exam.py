# Build the set of values for each count of digits from two sets for smaller counts.
from __future__ import annotations


def solution(N: int, number: int) -> int:
    made_with: list[set[int]] = [set()]  # So that an index is a count of digits.
    for count in range(1, 9):
        values = {int(str(N) * count)}  # 5, 55, 555 and so on.
        for on_left in range(1, count):
            for a in made_with[on_left]:
                for b in made_with[count - on_left]:
                    values.update((a + b, a - b, a * b, a // b))
        if number in values:
            return count
        # Zero never helps, and turning a subtraction round avoids a negative.
        made_with.append({value for value in values if value > 0})
    return -1

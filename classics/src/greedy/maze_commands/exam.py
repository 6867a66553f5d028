# At each step, take the earliest letter that keeps the exit within reach.
MOVES = [("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0)]  # Alphabetical.


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    spare = k - abs(x - r) - abs(y - c)
    # Spare steps can be used up only in pairs, there and back.
    if spare < 0 or spare % 2 == 1:
        return "impossible"
    walk = []
    for left in reversed(range(k)):
        for letter, down, right in MOVES:
            row, column = x + down, y + right
            distance = abs(row - r) + abs(column - c)
            if 1 <= row <= n and 1 <= column <= m and distance <= left:
                walk.append(letter)
                x, y = row, column
                break
    return "".join(walk)

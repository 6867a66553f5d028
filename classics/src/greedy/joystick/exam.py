# Count letters and cursor apart. The cursor skips one run of A, and turns back once.
def solution(name: str) -> int:
    n = len(name)
    steps_up = [ord(letter) - ord("A") for letter in name]
    turns = sum(min(up, 26 - up) for up in steps_up)

    moves = n - 1
    for right in range(n):
        # Skip the run of A after `right`, and reach the rest by going left.
        left = len(name[right + 1 :].lstrip("A"))
        # The side that comes first is walked twice: out and back.
        moves = min(moves, 2 * right + left, 2 * left + right)
    return turns + moves

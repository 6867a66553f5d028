# Trade all that you can at once, and keep the remainder for the next round.
def solution(a: int, b: int, n: int) -> int:
    empty = n
    received = 0
    while empty >= a:
        trades, left_over = divmod(empty, a)
        received += trades * b
        empty = left_over + trades * b  # The new bottles are drunk at once.
    return received

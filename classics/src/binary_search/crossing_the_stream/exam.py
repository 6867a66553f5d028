# Binary search for the last friend who does not find k stones in a row gone.
from __future__ import annotations


def gets_across(friend: int, stones: list[int], k: int) -> bool:
    gone_in_a_row = 0
    for stone in stones:
        # The earlier friends have used up every stone that began below this number.
        gone_in_a_row = gone_in_a_row + 1 if stone < friend else 0
        if gone_in_a_row == k:
            return False
    return True


def solution(stones: list[int], k: int) -> int:
    across, stuck = 1, max(stones) + 1
    while stuck - across > 1:
        friend = (across + stuck) // 2
        if gets_across(friend, stones, k):
            across = friend
        else:
            stuck = friend
    return across

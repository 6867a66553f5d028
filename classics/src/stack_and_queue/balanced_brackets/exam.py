# Count the open brackets: the count must never go below 0, and must end at 0.
def solution(s: str) -> bool:
    still_open = 0
    for bracket in s:
        still_open += 1 if bracket == "(" else -1
        if still_open < 0:
            return False  # This bracket closes nothing.
    return still_open == 0

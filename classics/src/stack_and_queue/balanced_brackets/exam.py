def solution(s: str) -> bool:
    still_open = 0
    for bracket in s:
        still_open += 1 if bracket == "(" else -1
        if still_open < 0:
            return False
    return still_open == 0

def solution(storey: int) -> int:
    rest, presses = storey, 0
    while rest > 0:
        rest, digit = divmod(rest, 10)
        if digit > 5 or (digit == 5 and rest % 10 >= 5):
            presses += 10 - digit
            rest += 1
        else:
            presses += digit
    return presses

# From the last digit on, go to the nearer ten. For a 5, the next digit decides.
def solution(storey: int) -> int:
    rest, presses = storey, 0
    while rest > 0:
        rest, digit = divmod(rest, 10)
        if digit > 5 or (digit == 5 and rest % 10 >= 5):
            presses += 10 - digit
            rest += 1  # Going up carries 1 into the next digit.
        else:
            presses += digit
    return presses

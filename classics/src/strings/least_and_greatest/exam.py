# Split at the spaces, and compare the pieces as integers.
def solution(s: str) -> str:
    numbers = [int(piece) for piece in s.split()]  # As text, "10" is less than "9".
    return f"{min(numbers)} {max(numbers)}"

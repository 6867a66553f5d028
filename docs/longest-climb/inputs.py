from random import randint


def generate(n: int) -> "list[list[int]] | None":
    if n > 100_000:
        return None
    return [[randint(0, min(n, 100)) for _ in range(n)]]

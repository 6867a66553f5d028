# Pay for a drawn card only when it is played, and always play the cheapest pair.
from __future__ import annotations


def solution(coin: int, cards: list[int]) -> int:
    n = len(cards)
    price_of: dict[int, int] = {}
    pairs = [0, 0, 0]  # How many complete pairs cost 0, 1 and 2 coins.

    def see(card: int, price: int) -> None:
        price_of[card] = price
        if n + 1 - card in price_of:
            pairs[price + price_of[n + 1 - card]] += 1

    for card in cards[: n // 3]:
        see(card, 0)
    reached = 1
    for top in range(n // 3, n, 2):
        see(cards[top], 1)
        see(cards[top + 1], 1)
        affordable = [cost for cost in range(3) if pairs[cost] > 0 and cost <= coin]
        if not affordable:
            break
        pairs[affordable[0]] -= 1
        coin -= affordable[0]
        reached += 1
    return reached

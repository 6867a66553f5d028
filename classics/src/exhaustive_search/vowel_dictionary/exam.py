def solution(word: str) -> int:
    # How many words a letter heads in each place: itself, and 5 times the next.
    words_headed = [781, 156, 31, 6, 1]
    return sum(
        "AEIOU".index(letter) * headed + 1 for letter, headed in zip(word, words_headed)
    )

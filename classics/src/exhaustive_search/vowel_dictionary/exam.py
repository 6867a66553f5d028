# Count the words that each letter skips, instead of listing them.

# How many words share a prefix of 1 to 5 letters: itself, and 5 times the next.
WORDS_PER_PREFIX = [781, 156, 31, 6, 1]


def solution(word: str) -> int:
    place = 0
    for letter, words in zip(word, WORDS_PER_PREFIX):
        # The 1 is for the prefix that ends in this letter, which is a word too.
        place += "AEIOU".index(letter) * words + 1
    return place

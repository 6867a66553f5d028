# A character starts a word if a space is before it. Split nothing, so no space is lost.
def solution(s: str) -> str:
    jaden = ""
    previous = " "  # So that the first character starts a word too.
    for character in s:
        jaden += character.upper() if previous == " " else character.lower()
        previous = character
    return jaden

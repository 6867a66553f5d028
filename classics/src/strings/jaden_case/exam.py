def solution(s: str) -> str:
    jaden = ""
    previous = " "
    for character in s:
        jaden += character.upper() if previous == " " else character.lower()
        previous = character
    return jaden

# Keep the lead of the piece's first letter over the others, and start anew at 0.
def solution(s: str) -> int:
    first = ""
    lead = 0
    pieces = 0
    for letter in s:
        if lead == 0:
            first = letter
            pieces += 1  # Counted at its start, so an unfinished piece counts too.
        lead += 1 if letter == first else -1
    return pieces

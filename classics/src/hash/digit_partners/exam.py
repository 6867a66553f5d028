# Count each digit in both numbers, and write the smaller count of it, from 9 down.
def solution(X: str, Y: str) -> str:
    partner = ""
    for digit in "9876543210":
        partner += digit * min(X.count(digit), Y.count(digit))
    if not partner:
        return "-1"
    # If even the largest digit is 0, all are.
    return "0" if partner[0] == "0" else partner

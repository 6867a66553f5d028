# Cut off u where the brackets first balance, and recurse on v.
def solution(p: str) -> str:
    if not p:
        return ""
    balance = length = 0
    for bracket in p:
        balance += 1 if bracket == "(" else -1
        length += 1
        if balance == 0:
            break
    u, v = p[:length], p[length:]
    # Inside u the balance keeps its sign, so the first bracket tells if u pairs up.
    if u[0] == "(":
        return u + solution(v)
    turned = "".join(")" if bracket == "(" else "(" for bracket in u[1:-1])
    return "(" + solution(v) + ")" + turned

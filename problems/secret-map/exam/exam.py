# Bitwise OR: write the overlaid row in binary, pad it to n, replace the digits.
def solution(n: int, arr1: "list[int]", arr2: "list[int]") -> "list[str]":
    return [
        f"{first | second:0{n}b}".replace("1", "#").replace("0", " ")
        for first, second in zip(arr1, arr2)
    ]

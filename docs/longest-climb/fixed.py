def solution(heights: "list[int]") -> int:
    longest = length = 1
    for before, height in zip(heights, heights[1:]):
        length = length + 1 if height > before else 1
        longest = max(longest, length)
    return longest

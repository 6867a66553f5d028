// Stack scan: a bonus pushes a score, and an option edits the top one or two.
func solution(_ dartResult: String) -> Int {
    var stack = [0]  // Something for a star on the first throw to double.
    var points = 0
    for mark in dartResult {
        switch mark {
        case "S": stack.append(points)
        case "D": stack.append(points * points)
        case "T": stack.append(points * points * points)
        case "#": stack[stack.count - 1] *= -1
        case "*":
            stack[stack.count - 1] *= 2
            stack[stack.count - 2] *= 2
        default: break
        }
        points = mark.wholeNumberValue.map { 10 * points + $0 } ?? 0
    }
    return stack.reduce(0, +)
}

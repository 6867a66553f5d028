// Bitwise OR: write the overlaid row in binary, pad it to n, replace the digits.
func solution(_ n: Int, _ arr1: [Int], _ arr2: [Int]) -> [String] {
    return zip(arr1, arr2).map { first, second in
        let bits = String(first | second, radix: 2)
        let padded = String(repeating: "0", count: n - bits.count) + bits
        return String(padded.map { $0 == "1" ? "#" : " " })
    }
}

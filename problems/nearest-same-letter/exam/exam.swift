// Hash map: remember where each letter last stood.
func solution(_ s: String) -> [Int] {
    var lastSeen: [Character: Int] = [:]
    return s.enumerated().map { position, letter in
        let previous = lastSeen.updateValue(position, forKey: letter)
        return previous.map { position - $0 } ?? -1
    }
}

// Calls a learner's Swift `solution`. The protocol is in docs/drivers.md.
//
// This is a module of its own, so none of its imports reaches the learner's
// file, and the optimiser cannot see through the calls to drop them.
#if canImport(Darwin)
    internal import Darwin
#else
    internal import Glibc
#endif

/// Compact JSON, and how far it has been read.
public final class StudyReader {
    fileprivate var bytes: [UInt8] = []
    fileprivate var at = 0

    fileprivate func take(_ wanted: Unicode.Scalar) -> Bool {
        let found = at < bytes.count && bytes[at] == UInt8(ascii: wanted)
        if found { at += 1 }
        return found
    }

    fileprivate func require(_ wanted: Unicode.Scalar) {
        if !take(wanted) { misfit() }
    }

    fileprivate func next() -> UInt8 {
        at += 1
        return bytes[at - 1]
    }

    /// Reads a value and the comma after it.
    fileprivate func item<Item: StudyArgument>(_: Item.Type) -> Item {
        let item = Item(studyReader: self)
        _ = take(",")
        return item
    }
}

public protocol StudyArgument {
    init(studyReader: StudyReader)
}

extension StudyArgument where Self: LosslessStringConvertible {
    public init(studyReader reader: StudyReader) {
        let rest = reader.bytes[reader.at...]
        let word = rest.prefix { $0 != UInt8(ascii: ",") && $0 != UInt8(ascii: "]") }
        reader.at = word.endIndex
        guard let value = Self(String(decoding: word, as: UTF8.self)) else { misfit() }
        self = value
    }
}

extension Bool: StudyArgument {}
extension Int: StudyArgument {}
extension Int32: StudyArgument {}
extension Int64: StudyArgument {}
extension UInt: StudyArgument {}
extension UInt64: StudyArgument {}
extension Float: StudyArgument {}
extension Double: StudyArgument {}

extension String: StudyArgument {
    /// The judge writes `\u` only for control characters.
    public init(studyReader reader: StudyReader) {
        var text: [UInt8] = []
        reader.require("\"")
        while !reader.take("\"") {
            if !reader.take("\\") {
                text.append(reader.next())
            } else if reader.take("u") {
                let digits = (0..<4).map { _ in reader.next() }
                text.append(UInt8(String(decoding: digits, as: UTF8.self), radix: 16)!)
            } else {
                let letter = reader.next()
                let escapes = zip("\"\\bfnrt".utf8, "\"\\\u{8}\u{c}\n\r\t".utf8)
                text.append(escapes.first { $0.0 == letter }!.1)
            }
        }
        self.init(decoding: text, as: UTF8.self)
    }
}

extension Character: StudyArgument {
    public init(studyReader reader: StudyReader) {
        let text = String(studyReader: reader)
        guard text.count == 1 else { misfit() }
        self = text[text.startIndex]
    }
}

extension Array: StudyArgument where Element: StudyArgument {
    public init(studyReader reader: StudyReader) {
        self = []
        reader.require("[")
        while !reader.take("]") { append(reader.item(Element.self)) }
    }
}

private func encode(_ value: Any) -> String {
    switch value {
    case let number as Int: return String(number)
    case is Bool, is any BinaryInteger, is any BinaryFloatingPoint: return "\(value)"
    case is String, is Substring, is Character:
        let scalars = "\(value)".unicodeScalars.map { scalar -> String in
            if scalar >= " " && scalar != "\"" && scalar != "\\" { return String(scalar) }
            return "\\u00" + String(scalar.value / 16, radix: 16) + String(scalar.value % 16, radix: 16)
        }
        return "\"" + scalars.joined() + "\""
    case let items as [Any]: return "[" + items.map(encode).joined(separator: ",") + "]"
    default: return "{\"$foreign\":" + encode(String(describing: value)) + "}"
    }
}

private let replies = open("replies", O_WRONLY | O_APPEND)

private func reply(_ start: String, _ value: Any) {
    let line = "\(start) \(encode(value))\n"
    if write(replies, line, line.utf8.count) != line.utf8.count { _exit(1) }
}

private func misfit() -> Never {
    reply("!misfit", "")
    _exit(1)
}

private func waitFor(_ number: Int) -> StudyReader {
    for _ in 0..<600_000 {
        if access("calls-\(number).ready", F_OK) == 0 { break }
        usleep(1000)
    }
    guard let file = fopen("calls-\(number)", "rb") else { _exit(1) }
    defer { fclose(file) }
    let reader = StudyReader()
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while case let count = fread(&chunk, 1, chunk.count, file), count > 0 { reader.bytes += chunk[..<count] }
    return reader
}

private func now(on clock: clockid_t = CLOCK_MONOTONIC) -> Int {
    var time = timespec()
    clock_gettime(clock, &time)
    return time.tv_sec * 1_000_000_000 + time.tv_nsec
}

/// Swift hides `fork`, as it is unsafe beside other threads. There are none here.
private let copyProcess = unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), "fork"), to: (@convention(c) () -> Int32).self)

/// Does the work in a forked child, so that the globals of this process stay as they began.
private func inACopyOfThisProcess(_ work: () -> Void) {
    // The child's status once it has replied. Any other means a crash or the learner's exit.
    let answered: Int32 = 86
    if copyProcess() == 0 {
        work()
        _exit(answered)
    }
    var status: Int32 = 0
    wait(&status)
    if status != answered << 8 { _exit(1) }
}

public func studyServe<each Parameter: StudyArgument, Answer>(_ solution: @escaping (repeat each Parameter) -> Answer) {
    serve { reader in
        let arguments = (repeat reader.item((each Parameter).self))
        return { solution(repeat each arguments) }
    }
}

/// `prepare` reads one call's arguments, and gives the call.
private func serve<Answer>(_ prepare: (StudyReader) -> () -> Answer) {
    let mode = String(cString: getenv("STUDY_MODE"))

    /// Makes the next calls, and replies with their time and the last answer.
    func call(_ reader: StudyReader, atMost count: Int) {
        var calls: [() -> Answer] = []
        while calls.count < count && reader.take("[") {
            calls.append(prepare(reader))
            reader.require("]")
            reader.require("\n")
        }
        var answer: Answer?
        let hadWorked = mode == "capture" ? now(on: CLOCK_PROCESS_CPUTIME_ID) : nil
        let start = now()
        for call in calls { answer = call() }
        let time = now() - start
        let processorTime = hadWorked.map { "/\(now(on: CLOCK_PROCESS_CPUTIME_ID) - $0)" }
        reply("@\(time)\(processorTime ?? "")", answer!)
    }

    fflush(nil)
    for stream in [STDOUT_FILENO, STDERR_FILENO] { write(stream, "\0", 1) }
    // Captured prints are unbuffered, so that they survive a crash.
    if mode == "capture" { setvbuf(stdout, nil, _IONBF, 0) }
    reply("!ready", "")
    if mode == "time" {
        for number in 0... { call(waitFor(number), atMost: .max) }
    }
    let reader = waitFor(0)
    while reader.at < reader.bytes.count {
        if mode == "fresh" {
            inACopyOfThisProcess { call(reader, atMost: 1) }
            while reader.next() != UInt8(ascii: "\n") {}
        } else {
            call(reader, atMost: 1)
        }
    }
    _ = waitFor(1)
    _exit(0)
}

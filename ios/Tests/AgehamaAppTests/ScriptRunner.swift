import AgehamaApp
import XCTest

/// Takes the steps that tests/app/scripts.rs describes.
final class ScriptRunner {
    private let folder: URL
    private let provider: Host?
    private var app: GoApp?
    private var newest: Job?
    private var running: Job?
    private let work = DispatchGroup()

    init(folder: URL, provider: String) {
        self.folder = folder
        self.provider = provider == "none" ? nil : Host(kind: provider)
    }

    /// Returns nothing for `start`.
    func take(_ step: String) throws -> Update? {
        let words = step.split(separator: " ").map(String.init)
        let update: Update
        switch words[0] {
        case "start":
            let job = try XCTUnwrap(newest)
            running = job
            newest = nil
            DispatchQueue.global().async(group: work) { job.run() }
            return nil
        case "finish":
            work.wait()
            update = try XCTUnwrap(app).finish(job: XCTUnwrap(running))
        case "restart":
            app = nil
            app = try GoApp(folder: folder.path, seed: 1, provider: provider)
            update = try XCTUnwrap(app).send(action: .foreground(locale: words[1], today: words[2]))
        default:
            update = try XCTUnwrap(app).send(action: XCTUnwrap(action(words), "unknown step: \(step)"))
        }
        newest = update.jobs.last ?? newest
        return update
    }

    private func action(_ words: [String]) -> Action? {
        switch words[0] {
        case "press": .press(id: words[1])
        case "tap": UInt32(words[1]).map(Action.tap)
        case "long-press": UInt32(words[1]).map(Action.longPress)
        case "stroke": .stroke(points: words.dropFirst().compactMap { UInt32($0) })
        case "slide": UInt32(words[1]).map(Action.slide)
        case "write": .write(id: words[1], text: words[2])
        case "back": .back
        default: nil
        }
    }
}

private final class Host: OwnershipProvider {
    private let kind: String

    init(kind: String) {
        self.kind = kind
    }

    func ownership(request: OwnershipRequest, cancel: Cancel) throws -> [Float] {
        switch kind {
        case "answers": return Array(repeating: 1, count: Int(request.board.size * request.board.size))
        case "throws": throw ProviderError.Failed(reason: "out of order")
        default: while true { Thread.sleep(forTimeInterval: 60) }
        }
    }
}

import Agehama
import XCTest

final class ConcurrencyTests: XCTestCase {
    func testLeavingASequenceStopsASearchThatHasNoLimit() async throws {
        let search = try Search(network: .embedded())
        for try await _ in try search.analyses(game: Game(setup: Setup(size: 9)), limits: Limits(reportSeconds: 0.01)) {
            break
        }
        // This would wait for ever behind a search that still ran.
        let only = [try parseMove(text: "B2", size: 5)]
        let found = try await search.analyse(
            game: Game(setup: Setup(size: 5)), limits: Limits(visits: 20, allowed: only))
        XCTAssertEqual(found.candidates.map(\.played), only)
    }

    func testAnErrorComesOutWithItsWords() async throws {
        let sequence = try Search(network: .embedded()).analyses(
            game: Game(setup: Setup(size: 9)), limits: Limits(allowed: []))
        let result = await Task { for try await _ in sequence {} }.result
        XCTAssertThrowsError(try result.get()) {
            XCTAssertEqual(Set(["\($0)", $0.localizedDescription]), ["none of the allowed moves is legal"])
        }
    }

    func testAReviewEndsWhenItIsComplete() async throws {
        let network = try await Network.load(
            contentsOf: repository.appendingPathComponent("core/network/agehama.bin.gz"))
        let file = try RecordFile(file: Data(contentsOf: repository.appendingPathComponent("examples/seki.sgf")))
        let reviewer = try Reviewer(record: file.record(index: 0), network: network, evaluations: 200)
        let steps = try await reviewer.reviews().reduce(into: []) { $0.append($1.isComplete) }
        XCTAssertEqual(steps.suffix(2), [false, true])
    }
}

import Agehama
import AgehamaDrawing
import XCTest

@testable import AgehamaBoard

@MainActor
private final class Hand {
    let geometry: BoardGeometry
    let touch: BoardTouch
    var sent: [String] = []

    init(_ diagram: Diagram, holds: Bool = false, paints: Bool = false) {
        geometry = BoardGeometry(diagram, side: 380)
        touch = BoardTouch(geometry: geometry)
        touch.handlers.onTap = { [unowned self] in sent.append("tap \($0)") }
        if holds { touch.handlers.onLongPress = { [unowned self] in sent.append("hold \($0)") } }
        if paints { touch.handlers.onStroke = { [unowned self] in sent.append("paint \($0)") } }
    }

    func put(_ fingers: Spot...) { touch.move(fingers) }

    func lift() { touch.lift(othersRemain: false) }

    /// Spreads two fingers about a spot.
    func pinch(at spot: Spot, by factor: Double) {
        put(spot - 10, spot + 10)
        put(spot - 10 * factor, spot + 10 * factor)
        touch.lift(othersRemain: true)
        put(spot)
        lift()
    }
}

final class TouchTests: XCTestCase, @unchecked Sendable {
    func testEveryPointOwnsItsCellAndTheRimBelongsToTheEdge() {
        for size in Int32(2)...19 {
            let geometry = BoardGeometry(.empty(size), side: 380)
            for point in geometry.region.vertices {
                let (corner, side) = geometry.cell(point, zoom: Zoom())
                XCTAssertEqual([corner + 0.01, corner + side - 0.01].map(geometry.point), [point, point])
            }
            let last = Coordinates.letters(size: size).columns.last!
            let spots: [Spot] = [[0, 0], [380, 0], [380, 380], [-1, 9], [9, 381]]
            XCTAssertEqual(spots.map(geometry.point), ["A\(size)", "\(last)\(size)", "\(last)1"].map(at) + [nil, nil])
        }
    }

    @MainActor func testATrembleKeepsTheAimAndASlideMovesIt() async {
        let hand = Hand(.empty(19))
        let start = hand.geometry.centre(at("D16")) + Spot(6, 0)
        hand.put(start)
        hand.put(start + Spot(7, 0))
        XCTAssertEqual(hand.touch.aim, at("D16"))
        hand.put(hand.geometry.centre(at("F16")))
        hand.put(hand.geometry.centre(at("E16")))
        XCTAssertEqual(hand.touch.finger, hand.geometry.centre(at("E16")))
        hand.lift()
        XCTAssertEqual(hand.sent, ["tap E16"])
    }

    @MainActor func testSlidingOffOrAnInterruptionPlacesNothing() async {
        let hand = Hand(.empty(9))
        hand.put([100, 100])
        hand.put([100, 400])
        hand.lift()
        hand.put([100, 100])
        hand.touch.cancel()
        XCTAssertEqual(hand.sent, [])
        XCTAssertNil(hand.touch.aim)
    }

    @MainActor func testAPressThatBeganOnTheComputersTurnPlacesNothing() async {
        let hand = Hand(.empty(9))
        let offered = hand.touch.handlers
        hand.touch.handlers = Handlers()
        hand.put([100, 100])
        hand.touch.handlers = offered
        hand.put([200, 200])
        hand.lift()
        XCTAssertEqual(hand.sent, [])
    }

    @MainActor func testHoldingIsALongPressOnlyWhereOneIsOffered() async throws {
        for (holds, expected) in [(true, "hold E5"), (false, "tap E5")] {
            let hand = Hand(.empty(9), holds: holds)
            hand.put([190, 190])
            try await hand.touch.holding?.value
            hand.lift()
            XCTAssertEqual(hand.sent, [expected])
        }
    }

    @MainActor func testAPinchKeepsItsCentreAndTapsFollowTheZoom() async {
        let hand = Hand(.empty(19))
        let centre = hand.geometry.centre(at("D16"))
        hand.pinch(at: centre, by: 2)
        XCTAssertEqual(hand.sent, [])
        hand.put(centre + Spot(2 * hand.geometry.step, 0))
        hand.lift()
        XCTAssertEqual(hand.sent, ["tap E16"])
        XCTAssertEqual(
            hand.geometry.cell(at("D16"), zoom: hand.touch.zoom).side, 2 * hand.geometry.step, accuracy: 1e-9)
    }

    @MainActor func testAQuickStrokePaintsEveryPointOnItsWayAndKeepsToADiagonal() async {
        let hand = Hand(.empty(9), paints: true)
        for name in ["A1", "A3", "C5"] { hand.put(hand.geometry.centre(at(name))) }
        hand.lift()
        XCTAssertEqual(hand.sent, ["paint [A1, A2, A3, B4, C5]"])
    }

    @MainActor func testTheCursorStopsAtTheEdgeAndTaps() async {
        let hand = Hand(.empty(3))
        XCTAssertEqual((0..<2).map { _ in hand.touch.moveCursor(across: 0, up: 1) }, [true, false])
        XCTAssertEqual([false, true].map { hand.touch.activate(hand.touch.cursor, isLong: $0) }, [true, false])
        XCTAssertEqual(hand.sent, ["tap B3"])
    }

    @MainActor func testZoomHasItsLimits() async {
        let large = Hand(.empty(19))
        let small = Hand(.empty(9))
        large.pinch(at: [300, 300], by: 9)
        XCTAssertEqual(large.touch.zoom.scale, 3)
        large.pinch(at: [50, 50], by: 0.1)
        small.pinch(at: [190, 190], by: 2)
        XCTAssertEqual([large.touch.zoom, small.touch.zoom], [Zoom(), Zoom()])
    }
}

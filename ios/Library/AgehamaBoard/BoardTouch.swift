import Agehama
import AgehamaDrawing
import Observation

/// What a finger, a key or VoiceOver can do on a board.
struct Handlers {
    var onTap: (@MainActor (Vertex) -> Void)?
    var onLongPress: (@MainActor (Vertex) -> Void)?
    var onStroke: (@MainActor ([Vertex]) -> Void)?
}

/// Turns fingers and keys into taps: slide to adjust, slide off to cancel, hold for a long press, pinch to zoom.
@available(iOS 17, macOS 14, *)
@MainActor @Observable
final class BoardTouch {
    private(set) var zoom = Zoom()
    /// The point that lifting the finger would tap.
    private(set) var aim: Vertex?
    /// Where the finger is, once it has lingered or slid.
    private(set) var finger: Spot?
    /// The points that the finger has crossed, on a board that is painted.
    private(set) var stroke: [Vertex] = []
    /// The keyboard's place, which starts in the middle.
    private(set) var cursor: Vertex
    @ObservationIgnored var handlers = Handlers()

    private enum Phase {
        case idle
        case pressing(start: Spot)
        case sliding(last: Spot)
        case pinching(centre: Spot, spread: Double)
        /// Nothing more comes of it until all fingers are up.
        case spent
    }

    @ObservationIgnored private var phase = Phase.idle
    @ObservationIgnored private(set) var holding: Task<Void, any Error>?
    private let geometry: BoardGeometry

    private static let tremble = 8.0
    private static let leastLinesToZoom: Int32 = 10

    init(geometry: BoardGeometry) {
        self.geometry = geometry
        let region = geometry.region
        cursor = Vertex(column: region.corner.column + region.lines / 2, row: region.corner.row + region.lines / 2)
    }

    /// A finger has come down or moved. `fingers` are all that are down.
    func move(_ fingers: [Spot]) {
        guard let spot = fingers.first else { return }
        guard fingers.count == 1 else { return pinch(spot, fingers[1]) }
        switch phase {
        // A press that begins on the computer's turn is aimed at a position that will be gone.
        case .idle where handlers.onTap == nil: phase = .spent
        case .idle: press(at: spot)
        case .pressing(let start) where (spot - start).length <= Self.tremble: break
        case .pressing(let last), .sliding(let last): slide(from: last, to: spot)
        case .pinching, .spent: break
        }
    }

    /// A finger has left.
    func lift(othersRemain: Bool) {
        let (point, crossed) = (aim, stroke)
        end(in: othersRemain ? .spent : .idle)
        if crossed.count > 1 {
            handlers.onStroke?(crossed)
        } else if let point {
            handlers.onTap?(point)
        }
    }

    /// The system has taken the touches over.
    func cancel() {
        end(in: .idle)
    }

    /// A step that would leave the board is not taken, so that its key moves the focus on.
    func moveCursor(across: Int32, up: Int32) -> Bool {
        let next = Vertex(column: cursor.column + across, row: cursor.row + up)
        if geometry.region.contains(next) { cursor = next }
        return cursor == next
    }

    /// Taps without a finger, and says whether the board takes that.
    func activate(_ point: Vertex, isLong: Bool) -> Bool {
        (isLong ? handlers.onLongPress : handlers.onTap)?(point) != nil
    }

    private func press(at spot: Spot) {
        phase = .pressing(start: spot)
        aim = point(at: spot)
        holding = Task {
            try await Task.sleep(for: .milliseconds(160))
            // The finger may have left after the sleep ended, but before this runs.
            try Task.checkCancellation()
            finger = spot
            guard handlers.onLongPress != nil, let point = aim else { return }
            try await Task.sleep(for: .milliseconds(340))
            try Task.checkCancellation()
            end(in: .spent)
            handlers.onLongPress?(point)
        }
    }

    private func slide(from last: Spot, to spot: Spot) {
        holding?.cancel()
        if handlers.onStroke != nil {
            if stroke.isEmpty, let aim { stroke = [aim] }
            for point in geometry.points(from: zoom.toBoard(last), to: zoom.toBoard(spot)) where !stroke.contains(point)
            {
                stroke.append(point)
            }
        }
        phase = .sliding(last: spot)
        aim = point(at: spot)
        finger = spot
    }

    private func pinch(_ one: Spot, _ other: Spot) {
        let centre = (one + other) / 2
        let spread = max((one - other).length, 1)
        if case .pinching(let before, let spreadBefore) = phase, geometry.region.lines >= Self.leastLinesToZoom {
            zoom.pinch(from: before, to: centre, factor: spread / spreadBefore, side: geometry.side)
        }
        end(in: .pinching(centre: centre, spread: spread))
    }

    private func end(in next: Phase) {
        holding?.cancel()
        phase = next
        aim = nil
        finger = nil
        stroke = []
    }

    private func point(at spot: Spot) -> Vertex? {
        geometry.point(at: spot) == nil ? nil : geometry.point(at: zoom.toBoard(spot))
    }
}

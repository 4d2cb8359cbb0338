import Agehama
import AgehamaDrawing
import Foundation

/// Stones that are being lifted off a `GoBoard`. Drop it from the board's list after `seconds`.
public struct Capture: Equatable, Sendable {
    public static let seconds = 0.42

    public let player: Player
    public let points: [Vertex]
    let start = Date()

    /// `player` is the owner of the stones.
    public init(player: Player, points: [Vertex]) {
        self.player = player
        self.points = points
    }

    /// With reduced motion they only fade.
    func figures(at now: Date, geometry: BoardGeometry, rises: Bool) -> [Figure] {
        let time = min(max(now.timeIntervalSince(start) / Self.seconds, 0), 1)
        let lift = rises ? time * time : 0
        return points.map { point in
            let centre = geometry.centre(point) - Spot(0, geometry.step * 0.45 * lift)
            return .around(
                centre, radius: geometry.stoneRadius * (1 + 0.2 * lift), opacity: 1 - time * time, [player.figure])
        }
    }
}

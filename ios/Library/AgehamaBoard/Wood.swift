import AgehamaDrawing
import Foundation

/// Straight-grained kaya, the same each time.
struct Wood: Equatable, Sendable {
    let isDark: Bool

    var tint: Tint { shades[1] }

    func figure(side: Double) -> Figure {
        let ground = Paint.linear(zip([0, 0.5, 1], shades).map { Shade($0, $1) }, from: .zero, to: [side, side])
        return .group([.fill(.box(corner: .zero, size: [side, side]), ground), .group(Self.veins, scale: side / 400)])
    }

    private var shades: [Tint] {
        (isDark ? [0xD1AC72, 0xC99F5B, 0xC19551] : [0xE9C586, 0xE5BC72, 0xD9AD64]).map(Tint.init)
    }

    /// On a square of 400.
    private static let veins: [Figure] = (0..<170).map { index in
        func scatter(_ salt: Double) -> Double {
            (abs(sin(Double(index) * 12.9898 + salt)) * 43758.5453).truncatingRemainder(dividingBy: 1)
        }
        let x = scatter(1) * 400
        // Neighbours bend alike, as the rings of one tree do.
        let bend = sin(scatter(1) * 5) * 7 + scatter(2) * 2
        let curve = Outline.curve([Spot(x, 0), Spot(x + bend, 120), Spot(x - bend, 240), Spot(x + bend / 2, 400)])
        let tint = Tint(index % 4 == 0 ? 0xFFF0C8 : 0x96591A)
        if index < 22 { return .stroke(curve, tint.opacity(0.028), width: 6 + 14 * scatter(4)) }
        return .stroke(curve, tint.opacity(0.03 + 0.08 * scatter(3)), width: 0.4 + scatter(4))
    }
}

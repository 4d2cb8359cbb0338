import AgehamaDrawing

/// The part of a board that is in view: it is enlarged about its top left corner, then shifted.
struct Zoom: Equatable, Sendable {
    private(set) var scale = 1.0
    private(set) var shift = Spot.zero

    func toBoard(_ spot: Spot) -> Spot { (spot - shift) / scale }

    func toView(_ spot: Spot) -> Spot { spot * scale + shift }

    func apply(to figures: [Figure]) -> Figure { .group(figures, at: shift, scale: scale) }

    /// Keeps what is under the fingers there, and the view full of board.
    mutating func pinch(from start: Spot, to end: Spot, factor: Double, side: Double) {
        let held = toBoard(start)
        scale = min(max(scale * factor, 1), 3)
        shift = (end - held * scale).clamped(lowerBound: Spot(repeating: side * (1 - scale)), upperBound: .zero)
    }
}

import AgehamaDrawing

/// A line in a band, with the labels of its horizontal lines at the left. The tints suit a light and a dark page.
public func chartFigures(lines: [ChartLine], points: [ChartPoint], size: Spot) -> [Figure] {
    guard points.count > 1 else { return [] }
    let (ink, quiet) = (Tint(0xC4851A), Tint(0x8B806F))
    let (left, margin) = (56.0, 8.0)
    func y(_ height: UInt32) -> Double { margin + (size.y - 2 * margin) * (1 - Double(height) / 1000) }
    func spots(_ height: (ChartPoint) -> UInt32) -> [Spot] {
        let step = (size.x - left - margin) / Double(points.count - 1)
        return points.enumerated().map { index, point in Spot(left + step * Double(index), y(height(point))) }
    }
    let grid = lines.flatMap { line -> [Figure] in
        let ends = [Spot(left, y(line.height)), Spot(size.x - margin, y(line.height))]
        return [
            .stroke(.lines([ends]), quiet.opacity(0.3), width: 1),
            .text(line.label, centre: Spot(left / 2, y(line.height)), size: 12, quiet),
        ]
    }
    let ridge = spots(\.height)
    return grid + [
        .fill(.polygon(spots(\.high) + spots(\.low).reversed()), .flat(ink.opacity(0.2))),
        .stroke(.lines([ridge]), ink, width: 2.5),
        .fill(.circle(ridge[ridge.count - 1], radius: 5), .flat(ink)),
    ]
}

import Agehama
import AgehamaDrawing

/// Where the points in a diagram's region lie on a square.
struct BoardGeometry: Hashable, Sendable {
    let side: Double
    let size: Int32
    let region: Region
    /// The wood outside the outermost stones.
    let rim: Double

    init(_ diagram: Diagram, side: Double) {
        self.side = max(side, 1)
        size = diagram.board.size
        region = diagram.region?.within(size: size) ?? .whole(size: size)
        rim = self.side * (diagram.coordinates == nil ? 0.014 : 0.038)
    }

    var step: Double { (side - 2 * rim) / Double(region.lines) }

    var stoneRadius: Double { step * 0.48 }

    /// How far a line is from the left or the top. The first in view is 0.
    func along(_ line: Int32) -> Double { rim + step * (Double(line) + 0.5) }

    func centre(_ point: Vertex) -> Spot {
        Spot(along(point.column - region.columns.lowerBound), along(region.rows.upperBound - 1 - point.row))
    }

    /// The nearest point, or none off the wood.
    func point(at spot: Spot) -> Vertex? {
        guard (0...side).contains(spot.x), (0...side).contains(spot.y) else { return nil }
        func line(_ distance: Double) -> Int32 { min(max(Int32((distance - rim) / step), 0), region.lines - 1) }
        return Vertex(column: region.columns.lowerBound + line(spot.x), row: region.rows.upperBound - 1 - line(spot.y))
    }

    /// The points that a finger crosses. Only the middle of each counts, so that it can go along a diagonal.
    func points(from start: Spot, to end: Spot) -> [Vertex] {
        let samples = Int(4 * (end - start).length / step) + 1
        return (1...samples).compactMap { sample in
            let spot = start + (end - start) * (Double(sample) / Double(samples))
            return point(at: spot).flatMap { (centre($0) - spot).length < 0.42 * step ? $0 : nil }
        }
    }

    /// The square that a screen reader's finger finds a point in.
    func cell(_ point: Vertex, zoom: Zoom) -> (corner: Spot, side: Double) {
        (zoom.toView(centre(point) - step / 2), step * zoom.scale)
    }

    func isStar(_ point: Vertex) -> Bool {
        let near: Int32 = size >= 12 ? 3 : 2
        let corners = [point.column, point.row].filter { size >= 7 && ($0 == near || $0 == size - 1 - near) }.count
        let middles = [point.column, point.row].filter { size > 1 && 2 * $0 + 1 == size }.count
        return corners == 2 || middles == 2 || (corners == 1 && middles == 1 && size >= 15)
    }
}

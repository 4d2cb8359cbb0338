import Agehama

/// A square part of a board: its bottom left point, and its number of lines each way.
public struct Region: Hashable, Sendable {
    public let corner: Vertex
    public let lines: Int32

    public init(corner: Vertex, lines: Int32) {
        self.corner = corner
        self.lines = max(lines, 1)
    }

    public static func whole(size: Int32) -> Region { Region(corner: Vertex(column: 0, row: 0), lines: size) }

    /// The smallest that shows these points with a line to spare, on a board of this size.
    public static func around(_ points: [Vertex], size: Int32) -> Region {
        // To cut off a single line would hide that the edge is near.
        func span(_ lines: [Int32]) -> (first: Int32, count: Int32) {
            let (least, most) = (lines.min() ?? 0, lines.max() ?? size)
            let first = least <= 2 ? 0 : least - 1
            return (first, (most >= size - 3 ? size : most + 2) - first)
        }
        let (columns, rows) = (span(points.map(\.column)), span(points.map(\.row)))
        let corner = Vertex(column: columns.first, row: rows.first)
        return Region(corner: corner, lines: max(columns.count, rows.count)).within(size: size)
    }

    var columns: Range<Int32> { corner.column..<corner.column + lines }

    var rows: Range<Int32> { corner.row..<corner.row + lines }

    /// Top row first.
    var vertices: [Vertex] { rows.reversed().flatMap { row in columns.map { Vertex(column: $0, row: row) } } }

    func contains(_ point: Vertex) -> Bool { columns.contains(point.column) && rows.contains(point.row) }

    /// The nearest region that lies on a board of this size.
    func within(size: Int32) -> Region {
        let lines = min(lines, size)
        func fit(_ line: Int32) -> Int32 { max(min(line, size - lines), 0) }
        return Region(corner: Vertex(column: fit(corner.column), row: fit(corner.row)), lines: lines)
    }
}

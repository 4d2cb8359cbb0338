import Agehama

/// Prints a board for a terminal, where an app would use `GoBoard`. A sign takes the place of what is on its point.
public func show(_ board: Board, signs: [Vertex: Character] = [:]) {
    for row in (0..<board.size).reversed() {
        let line = (0..<board.size).map { column in
            let point = Vertex(column: column, row: row)
            return String(signs[point] ?? (board.black.contains(point) ? "X" : board.white.contains(point) ? "O" : "."))
        }
        print(row < 9 ? " \(row + 1)" : "\(row + 1)", line.joined(separator: " "))
    }
    print("  ", "ABCDEFGHJKLMNOPQRST".prefix(Int(board.size)).map(String.init).joined(separator: " "))
}

/// The same sign on each of these points.
public func signs(_ sign: Character, on points: [Vertex]) -> [Vertex: Character] {
    points.reduce(into: [:]) { $0[$1] = sign }
}

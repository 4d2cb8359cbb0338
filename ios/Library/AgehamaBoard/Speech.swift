import Agehama

/// What VoiceOver says of a board as a whole, of each point, and of a long press.
public struct Speech: Sendable {
    let board: String
    let longPress: String
    let language: String?
    let point: @Sendable (Vertex) -> String

    /// `language` is a tag such as `ja`, if it is not the system's.
    public init(
        board: String, longPress: String = "Long press", language: String? = nil,
        point: @escaping @Sendable (Vertex) -> String
    ) {
        self.board = board
        self.longPress = longPress
        self.language = language
        self.point = point
    }

    /// Such as "D4, black, last".
    public static func english(_ diagram: Diagram) -> Speech {
        let (size, black, white) = (diagram.board.size, diagram.board.black.count, diagram.board.white.count)
        return Speech(
            board: "\(size) by \(size) board. Black stones: \(black). White stones: \(white).", language: "en"
        ) {
            point in
            let parts: [String?] = [
                "\(point)",
                diagram.stone(point).map { "\($0)" } ?? "empty",
                diagram.markers[point].map { "\($0)" },
                diagram.labels[point],
                diagram.owner(point).map { $0.player == .black ? "Black's" : "White's" },
            ]
            return parts.compactMap { $0 }.joined(separator: ", ")
        }
    }
}

import AgehamaDrawing

/// Where a board goes. Its size follows from the window and the screen's layout alone, so that it stays put
/// whatever the words around it do.
public struct BoardLayout: Equatable, Sendable {
    /// Whether the rest is beside the board, and not below it.
    public let isSideBySide: Bool
    public let side: Double

    /// `window` is without the navigation bar, and `textScale` is 1 at the standard size of text.
    public init(window: Spot, layout: ScreenLayout, textScale: Double) {
        let width = window.x
        let height = window.y
        isSideBySide = width > height
        if isSideBySide {
            let wanted = min(width - 336, width * 0.62)
            side = max(min(max(wanted, width * 0.35), height - 12), 1)
        } else {
            let room = height - layout.roomForTheRest * (1 + (textScale - 1) * 0.4)
            side = max(min(max(room, height * 0.34), width - 12), 1)
        }
    }
}

extension ScreenLayout {
    /// The height to keep for the seats, the text and the bar.
    fileprivate var roomForTheRest: Double {
        switch self {
        case .lesson: 330
        case .largeBoard: 200
        default: 250
        }
    }
}

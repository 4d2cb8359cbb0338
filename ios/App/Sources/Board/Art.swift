import AgehamaApp
import AgehamaBoard
import SwiftUI

/// The middle of a board, seen from close by and a little turned, in a frame of any shape.
struct Art: View {
    private static let diagram = {
        var diagram = Diagram(size: 19, points: artPoints())
        diagram.region = Region(corner: Vertex(column: 4, row: 4), lines: 11)
        return diagram
    }()

    var body: some View {
        GeometryReader { frame in
            let step = max(frame.size.width / 7.2, frame.size.height / 6.5)
            GoBoard(Self.diagram, onTap: nil)
                .frame(width: 11.3 * step, height: 11.3 * step)
                .rotationEffect(.degrees(-11))
                .position(x: frame.size.width / 2 - 0.3 * step, y: frame.size.height / 2)
        }
        .clipShape(Palette.card)
        .decorative()
    }
}

extension View {
    /// Neither a finger, nor the keyboard, nor VoiceOver stops at it.
    func decorative() -> some View { allowsHitTesting(false).disabled(true).accessibilityHidden(true) }
}

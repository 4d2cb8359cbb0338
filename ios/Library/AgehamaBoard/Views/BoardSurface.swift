#if canImport(UIKit)
    import AgehamaDrawing
    import SwiftUI

    /// Takes the board's touches, and gives VoiceOver its points. UIKit, unlike SwiftUI's gestures, reports
    /// each finger and each interruption.
    @available(iOS 17, *)
    struct BoardSurface: UIViewRepresentable {
        let geometry: BoardGeometry
        let zoom: Zoom
        let speech: Speech
        let handlers: Handlers
        let touch: BoardTouch

        func makeUIView(context: Context) -> TouchView {
            let view = TouchView()
            view.isMultipleTouchEnabled = true
            view.accessibilityContainerType = .semanticGroup
            view.accessibilityElements = geometry.region.vertices.map { SpokenPoint($0, in: view, touch: touch) }
            return view
        }

        func updateUIView(_ view: TouchView, context: Context) {
            touch.handlers = handlers
            view.touch = touch
            view.accessibilityLabel = speech.board
            // The elements are kept, so that VoiceOver's cursor stays on its point from move to move.
            for case let point as SpokenPoint in view.accessibilityElements ?? [] {
                point.show(self)
            }
        }
    }

    @available(iOS 17, *)
    final class TouchView: UIView {
        var touch: BoardTouch?
        private var fingers: [UITouch] = []

        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
            fingers.append(contentsOf: touches)
            report()
        }

        override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
            report()
        }

        override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
            fingers.removeAll { touches.contains($0) }
            touch?.lift(othersRemain: !fingers.isEmpty)
        }

        override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
            fingers = []
            touch?.cancel()
        }

        private func report() {
            touch?.move(fingers.map { $0.location(in: self) }.map { Spot($0.x, $0.y) })
        }
    }
#endif

#if canImport(UIKit)
    import Agehama
    import UIKit

    /// A point of the board, for VoiceOver and Switch Control.
    @available(iOS 17, *)
    final class SpokenPoint: UIAccessibilityElement {
        private let point: Vertex
        private let touch: BoardTouch

        init(_ point: Vertex, in view: UIView, touch: BoardTouch) {
            self.point = point
            self.touch = touch
            super.init(accessibilityContainer: view)
        }

        func show(_ surface: BoardSurface) {
            let (corner, side) = surface.geometry.cell(point, zoom: surface.zoom)
            accessibilityFrameInContainerSpace = CGRect(x: corner.x, y: corner.y, width: side, height: side)
            accessibilityIdentifier = "\(point)"
            accessibilityLabel = surface.speech.point(point)
            accessibilityLanguage = surface.speech.language
            accessibilityTraits = surface.handlers.onTap == nil ? .staticText : .button
            let longPress = UIAccessibilityCustomAction(name: surface.speech.longPress) { [touch, point] _ in
                touch.activate(point, isLong: true)
            }
            accessibilityCustomActions = surface.handlers.onLongPress == nil ? nil : [longPress]
        }

        // Without this VoiceOver would touch the point's middle, which a zoom may have moved out of view.
        override func accessibilityActivate() -> Bool {
            MainActor.assumeIsolated { [touch, point] in touch.activate(point, isLong: false) }
        }
    }
#endif

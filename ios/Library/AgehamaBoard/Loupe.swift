import Agehama
import AgehamaDrawing

extension BoardPainter {
    static let loupeRadius = 44.0

    /// Shows the aimed point beside the finger that covers it. A point as large as a fingertip needs none.
    func loupe(on point: Vertex, stroke: [Vertex], beside finger: Spot) -> [Figure] {
        guard geometry.step * zoom.scale < 32 else { return [] }
        let radius = Self.loupeRadius
        let centre = loupeCentre(beside: finger)
        let target = geometry.centre(point)
        let lens = Outline.circle(centre, radius: radius)
        let scale = radius / (geometry.step * 1.45)
        let near = geometry.region.vertices.filter { (geometry.centre($0) - target).length < 2.5 * geometry.step }
        let enlarged = Figure.group(
            position(near) + stroke.map(ghost) + aiming(at: point), at: centre - target * scale, scale: scale)
        return [
            .around(centre, radius: radius * 1.08, [.shadow]),
            .fill(lens, .flat(wood.tint)),
            .clip([enlarged], to: lens),
            .stroke(lens, .white, width: 3),
        ]
    }

    /// Above the finger. Near the top there is no room, so it swings toward the middle.
    func loupeCentre(beside finger: Spot) -> Spot {
        let radius = Self.loupeRadius
        let reach = 2 * Self.loupeRadius
        let rise = min(max(finger.y - radius, 0), reach)
        let aside = (reach * reach - rise * rise).squareRoot() * (finger.x < geometry.side / 2 ? 1.0 : -1.0)
        return Spot(max(min(finger.x + aside, geometry.side - radius), radius), max(finger.y - rise, radius))
    }
}

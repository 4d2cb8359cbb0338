import XCTest

@testable import AgehamaApp

final class DrawingTests: XCTestCase {
    private let painter: BoardPainter = {
        let board = BoardView.empty(19)
        return BoardPainter(
            board: board, geometry: BoardGeometry(board, side: 380), wood: Wood(isDark: false), zoom: Zoom())
    }()

    /// The figures with their colours left out.
    private func outlines(_ figures: [Figure]) -> [Outline] {
        figures.flatMap { figure -> [Outline] in
            switch figure {
            case .fill(let outline, _), .stroke(let outline, _, _, _): [outline]
            case .group(let inner, _, _, _, _), .clip(let inner, _): outlines(inner)
            case .text: []
            }
        }
    }

    func testNoTwoMarksDifferInColourAlone() {
        let marks: [Mark] = [
            .last, .dead, .neutral, .hint, .pending, .noted, .ko, .mistake, .circle, .square, .triangle, .cross,
        ]
        let points = marks.map { PointView.with(mark: $0) } + [.with(owner: .black), .with()]
        XCTAssertEqual(Set(points.map { outlines(painter.figures(of: $0)).last }).count, points.count)
    }

    func testADeadStoneIsFaintUnderItsCrossAndHasNoSquare() {
        let figures = painter.figures(of: .with(stone: .white, mark: .dead, owner: .black))
        XCTAssertEqual(figures, [Stone.white.faintFigure] + Mark.dead.figures(on: .white, wood: painter.wood.tint))
    }

    func testAnUnsureEstimateHasASmallerSquare() {
        let squares = [50, 100].map { outlines(painter.figures(of: .with(owner: .black, percent: $0)))[0] }
        XCTAssertEqual(squares, [.square(half: 25, rounding: 6), .square(half: 38, rounding: 6)])
    }

    func testALabelLiesOnADiscThatGrowsWithTheWeight() {
        let figures = painter.figures(of: .with(label: "A", weight: 100))
        XCTAssertEqual(figures.last, .text("A", centre: .zero, size: 115, .line))
        XCTAssertEqual(outlines(figures).last, .circle(.zero, radius: 96))
        XCTAssertEqual(outlines(painter.figures(of: .with(weight: 50))), [.circle(.zero, radius: 73)])
    }

    func testACropHasItsOwnPointsAndABorderOnlyAtTheBoardsEdge() {
        let board = BoardView.empty(9, crop: Crop(left: 6, top: 2, lines: 3))
        let geometry = BoardGeometry(board, side: 300)
        XCTAssertEqual(geometry.points, [24, 25, 26, 33, 34, 35, 42, 43, 44])
        XCTAssertEqual(geometry.points.map { geometry.point(at: geometry.centre($0)) }, geometry.points)
        let cropped = BoardPainter(board: board, geometry: geometry, wood: painter.wood, zoom: Zoom())
        let edge = geometry.along(2)
        XCTAssertEqual(
            outlines(cropped.position([]))[1], .lines([[[edge, geometry.rim], [edge, 300 - geometry.rim]]]))
    }

    func testAFingerHasAGhostAndACrossHairAndLaterALoupe() {
        let at = painter.geometry.centre(60)
        let rim = painter.geometry.rim
        let crossHair = Outline.lines([[[rim, at.y], [380 - rim, at.y]], [[at.x, rim], [at.x, 380 - rim]]])
        let aiming = [crossHair] + outlines([Stone.black.figure])
        XCTAssertEqual(outlines(painter.moving(leaving: [], aim: nil, finger: nil)), [])
        XCTAssertEqual(outlines(painter.moving(leaving: [], aim: 60, finger: nil)), aiming)
        XCTAssertEqual(outlines(painter.moving(leaving: [], aim: 60, finger: at)).filter { $0 == crossHair }.count, 2)
    }

    func testTheLoupeStaysOnTheBoardAndClearOfTheFinger() {
        let radius = BoardPainter.loupeRadius
        for finger in (0..<361).map(painter.geometry.centre) {
            let centre = painter.loupeCentre(beside: finger)
            XCTAssertGreaterThan((centre - finger).length, radius + 20)
            XCTAssertTrue(centre.min() >= radius && centre.max() <= 380 - radius, "\(centre)")
        }
    }

    func testTheChartRisesWithItsPointsAndStaysInItsFrame() throws {
        let points = [ChartPoint(height: 200, low: 0, high: 400), ChartPoint(height: 900, low: 800, high: 1000)]
        let figures = chartFigures(lines: [], points: points, size: [300, 200])
        guard case .polygon(let band) = outlines(figures)[0] else { return XCTFail("\(figures)") }
        XCTAssertTrue(band[1].y < band[0].y && band.allSatisfy { $0.min() > 0 && $0.x < 300 && $0.y < 200 })
    }

    func testTheGraphRisesWithBlacksLeadAndStaysInItsFrame() throws {
        let figures = leadFigures(leads: [0, 500, .min], mistakes: [1], position: 1, size: [200, 60])
        guard case .polygon(let ridge) = outlines(figures)[1] else { return XCTFail("\(figures)") }
        XCTAssertEqual(ridge.prefix(3).map(\.x), [0, 100, 200])
        XCTAssertTrue(ridge[1].y < ridge[0].y && ridge[0].y == 30 && ridge[2].y < 60)
        XCTAssertEqual(leadFigures(leads: [], mistakes: [], position: 0, size: [200, 60]), [])
        XCTAssertEqual(outlines(figures).last, .circle(ridge[1], radius: 2.5))
    }

    func testATreesLineGoesDownFromItsForkAndThenAcross() {
        let button = ScreenButton(
            id: "", label: "", icon: .blackStone, role: .plain, isEnabled: true, isSelected: false)
        let node = TreeNode(button: button, text: "1", column: 1, row: 2, rise: 2, hasNote: false, goesOn: false)
        let figures = treeFigures(nodes: [node], columns: 7)
        XCTAssertEqual(outlines(figures).first, .lines([[[22, 22], [22, 66], [66, 110]]]))
    }
}

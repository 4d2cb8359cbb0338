import AgehamaApp
import AgehamaDrawing
import SwiftUI

/// A screen with a board, or a lesson with art in its place.
struct BoardPage: View {
    let screen: Screen
    @ScaledMetric private var hundred = 100.0

    var body: some View {
        GeometryReader { window in
            let size = Spot(window.size.width, window.size.height)
            let layout = BoardLayout(window: size, layout: screen.layout, textScale: hundred / 100)
            if layout.isSideBySide {
                HStack(spacing: 4) {
                    board(side: layout.side, artHeight: layout.side)
                    VStack(spacing: 4) {
                        Seats(seats: screen.seats)
                        rest
                    }
                    .frame(maxWidth: 520, maxHeight: layout.side + 12)
                }
                .padding(.leading, 6)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
            } else {
                VStack(spacing: 8) {
                    Seats(seats: screen.seats).frame(maxWidth: 720)
                    board(side: layout.side, artHeight: size.y * 0.22)
                    rest.frame(maxWidth: 720)
                }
                .padding(.top, 4)
                .frame(maxWidth: .infinity)
            }
        }
    }

    @ViewBuilder private func board(side: Double, artHeight: Double) -> some View {
        if let board = screen.board {
            CoreBoard(board: board, language: screen.language).frame(width: side, height: side)
        } else {
            Art().frame(width: side, height: artHeight)
        }
    }

    private var rest: some View {
        VStack(spacing: 0) {
            ScrollViewReader { scroller in
                ScrollView {
                    VStack(alignment: .leading, spacing: 12) {
                        // A lesson's feedback follows the question that it answers.
                        if screen.layout != .lesson { news }
                        if let header = screen.header {
                            ProgressRow(label: header.label, done: header.number, total: header.total)
                        }
                        if let intro = screen.intro { Notice(text: intro, tone: .plain) }
                        ForEach(Array(screen.items.enumerated()), id: \.offset) { _, item in
                            ItemView(item: item, layout: screen.layout)
                        }
                        if screen.layout == .lesson { news }
                    }
                    .padding(.horizontal)
                    .padding(.vertical, 4)
                }
                .onChange(of: screen.status) {
                    // The status changes under a finger on a timeline.
                    let hasTimeline = screen.items.contains { if case .timeline = $0 { true } else { false } }
                    if !hasTimeline { withAnimation { scroller.scrollTo("news") } }
                }
            }
            .id(screen.page)
            BottomBar(buttons: screen.buttons)
        }
    }

    private var news: some View { News(screen: screen).id("news") }
}

import AgehamaApp
import AgehamaBoard
import SwiftUI

/// Each mark on a board of one point, beside what it means.
struct Legend: View {
    let points: [PointView]
    @ScaledMetric private var width = 150.0

    var body: some View {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: width), alignment: .leading)], spacing: 6) {
            ForEach(points, id: \.spoken) { point in
                HStack(spacing: 6) {
                    GoBoard(Diagram(size: 1, points: [point]), onTap: nil).frame(width: 26, height: 26).decorative()
                    Text(point.spoken).font(.footnote)
                }
            }
        }
    }
}

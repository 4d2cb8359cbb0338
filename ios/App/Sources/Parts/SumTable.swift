import AgehamaApp
import SwiftUI

struct SumTable: View {
    let rows: [SumRow]
    @ScaledMetric private var column = 60.0

    var body: some View {
        VStack(spacing: 6) {
            ForEach(Array(rows.enumerated()), id: \.offset) { index, row in
                let isTotal = index == rows.count - 1
                if isTotal { Divider() }
                Group {
                    if let button = row.button {
                        Pressable(button: button) { line(row) }.buttonStyle(.plain)
                    } else {
                        line(row)
                    }
                }
                .font(isTotal ? .headline : .subheadline)
                .foregroundStyle(index == 0 ? Palette.quiet : Color.primary)
            }
        }
        .padding(12)
        .background(Palette.surface, in: Palette.card)
    }

    /// One that can be pressed is underlined.
    private func line(_ row: SumRow) -> some View {
        HStack(spacing: 4) {
            Text(row.label).underline(row.button != nil).frame(maxWidth: .infinity, alignment: .leading)
            number(row.black)
            number(row.white)
        }
        .frame(minHeight: row.button == nil ? nil : 30)
        .background(
            row.button?.isSelected == true ? Palette.chosen : Color.clear, in: RoundedRectangle(cornerRadius: 6)
        )
        .contentShape(Rectangle())
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(row.spoken)
    }

    private func number(_ text: String) -> some View {
        Text(text).monospacedDigit().lineLimit(1).minimumScaleFactor(0.5).frame(
            width: min(column, 90), alignment: .trailing)
    }
}

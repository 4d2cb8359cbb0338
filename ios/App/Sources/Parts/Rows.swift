import AgehamaApp
import SwiftUI

struct Titled: View {
    let title: String
    let detail: String

    var body: some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(title)
            if !detail.isEmpty { Text(detail).font(.footnote).fontWeight(.regular).opacity(0.75) }
        }
        .multilineTextAlignment(.leading)
    }
}

/// The face of a row that leads somewhere.
struct LinkRow: View {
    let button: ScreenButton
    let detail: String
    @ScaledMetric private var iconWidth = 28.0

    var body: some View {
        HStack(spacing: 12) {
            if let icon = button.icon {
                Symbol(icon: icon).font(.title3).frame(width: iconWidth)
            }
            Titled(title: button.label, detail: detail).fontWeight(button.role == .primary ? .semibold : .regular)
            Spacer(minLength: 0)
            if button.isSelected {
                Image(systemName: "checkmark.circle.fill").foregroundStyle(Palette.good).accessibilityHidden(true)
            }
            Image(systemName: "chevron.forward").font(.footnote.weight(.semibold)).opacity(0.4).accessibilityHidden(
                true)
        }
        .contentShape(Rectangle())
    }
}

struct ChoiceRow: View {
    let label: String
    let options: [ScreenButton]
    let layout: ScreenLayout
    @Environment(Session.self) private var session
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        switch ChoiceStyle(label: label, options: options, layout: layout, hasLargeText: textSize.isAccessibilitySize) {
        case .answers:
            ButtonRow(buttons: options)
        case .menu:
            LabeledContent(label) { picker.pickerStyle(.menu).labelsHidden() }
        case .segments:
            VStack(alignment: .leading, spacing: 6) {
                if !label.isEmpty { Text(label) }
                picker.pickerStyle(.segmented)
            }
        }
    }

    private var picker: some View {
        let chosen = options.first(where: \.isSelected)?.id ?? ""
        return Picker(label, selection: Binding(get: { chosen }, set: { session.send(.press(id: $0)) })) {
            ForEach(options, id: \.id) { Text($0.label).tag($0.id) }
        }
    }
}

struct ProgressRow: View {
    let label: String
    let done: UInt32
    let total: UInt32

    var body: some View {
        ProgressView(value: Double(done), total: Double(max(total, 1))) {
            Text(label).font(.footnote).foregroundStyle(Palette.quiet)
        }
    }
}

import AgehamaApp
import SwiftUI

/// Text to type. Its label stays in view, since a form has several.
struct FieldRow: View {
    let id: String
    let label: String
    let text: String
    let kind: FieldKind
    @Environment(Session.self) private var session
    @FocusState private var isFocused: Bool

    var body: some View {
        let typed = Binding(get: { text }, set: { session.send(.write(id: id, text: $0)) })
        let isMultiline = kind == .lines || kind == .page
        VStack(alignment: .leading, spacing: 2) {
            Text(label).font(.footnote).foregroundStyle(Palette.quiet).accessibilityHidden(true)
            TextField(label, text: typed, axis: isMultiline ? .vertical : .horizontal)
                .lineLimit(isMultiline ? (kind == .page ? 5 : 3)...20 : 1...1)
                .keyboardType(kind == .number ? .numbersAndPunctuation : .default)
                .autocorrectionDisabled(!isMultiline)
                .focused($isFocused)
                .accessibilityIdentifier(id)
                .onAppear { isFocused = kind == .page }
        }
    }
}

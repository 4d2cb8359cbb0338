import AgehamaApp
import SwiftUI

/// Text to type. One of many lines is what its screen is for, so it calls up the keyboard.
struct FieldRow: View {
    let id: String
    let label: String
    let text: String
    let isMultiline: Bool
    @Environment(Session.self) private var session
    @FocusState private var isFocused: Bool

    var body: some View {
        let typed = Binding(get: { text }, set: { session.send(.write(id: id, text: $0)) })
        TextField(label, text: typed, axis: isMultiline ? .vertical : .horizontal)
            .lineLimit(isMultiline ? 5...20 : 1...1)
            .autocorrectionDisabled(!isMultiline)
            .focused($isFocused)
            .accessibilityIdentifier(id)
            .onAppear { isFocused = isMultiline }
    }
}

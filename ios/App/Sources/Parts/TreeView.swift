import AgehamaApp
import AgehamaDrawing
import SwiftUI

/// A part of a game's tree, with a button over each node.
struct TreeView: View {
    let label: String
    let columns: UInt32
    let nodes: [TreeNode]
    @Environment(Session.self) private var session

    var body: some View {
        let rows = (nodes.map(\.row).max() ?? 0) + 1
        ZStack {
            Picture { [nodes, columns] _ in treeFigures(nodes: nodes, columns: columns) }
            ForEach(nodes, id: \.button.id) { node in
                Button {
                    session.press(node.button)
                } label: {
                    Color.clear.frame(width: treeCell, height: treeCell).contentShape(Rectangle())
                }
                .buttonStyle(.plain)
                .accessibilityLabel(node.button.label)
                .accessibilityAddTraits(node.button.isSelected ? .isSelected : [])
                .accessibilityIdentifier(node.button.id)
                .position(x: node.centre.x, y: node.centre.y)
            }
        }
        .frame(width: treeCell * Double(columns), height: treeCell * Double(rows))
        .clipped()
        .frame(maxWidth: .infinity)
        .accessibilityElement(children: .contain)
        .accessibilityLabel(label)
    }
}

import AgehamaApp

extension Icon {
    /// Its name among the SF Symbols.
    var symbol: String {
        switch self {
        case .play: "play.fill"
        case .add: "plus"
        case .learn: "graduationcap"
        case .games: "books.vertical"
        case .count: "sum"
        case .settings: "gearshape"
        case .info: "info.circle"
        case .pass: "arrowshape.bounce.right"
        case .undo: "arrow.uturn.backward"
        case .hint: "lightbulb"
        case .estimate: "chart.bar"
        case .resign: "flag"
        case .reset: "arrow.counterclockwise"
        case .done: "checkmark"
        case .experiment: "testtube.2"
        case .first: "backward.end"
        case .previous: "chevron.left"
        case .next: "chevron.right"
        case .last: "forward.end"
        case .open: "folder"
        case .share: "square.and.arrow.up"
        case .delete: "trash"
        case .erase: "eraser"
        case .blackStone: "circle.fill"
        case .whiteStone: "circle"
        case .edit: "pencil"
        case .comment: "text.bubble"
        case .promote: "arrow.up.to.line"
        case .analyse: "magnifyingglass"
        case .territory: "square.grid.2x2"
        case .previousMistake: "chevron.left.2"
        case .nextMistake: "chevron.right.2"
        }
    }
}

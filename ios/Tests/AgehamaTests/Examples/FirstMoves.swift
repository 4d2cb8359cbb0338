import Agehama

func firstMoves() throws -> String {
    let game = try Game(setup: Setup(size: 9))
    try game.play(played: parseMove(text: "E5", size: 9))  // Black plays a stone.
    try game.play(played: .pass)  // White passes.
    let state = try game.state()
    return "\(state.board.black), \(state.toMove) to move"  // [E5], black to move
}

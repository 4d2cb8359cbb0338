import Agehama

func reply(opponent: Opponent, game: Game) async throws -> Move {
    let move = try await opponent.decide(game: game)  // It thinks on another thread, until this task is cancelled.
    try game.play(played: move)
    return move
}

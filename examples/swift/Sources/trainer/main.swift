// Sets the library's problems, and answers any move in them.   trainer [THEME]

import Agehama
import TextBoard

/// Plays the player's move and the reply to it.
func respond(to move: Move, in game: Game, of problem: Problem) async throws -> Standing {
    try game.play(played: move)
    let reply = try await problem.reply(game: game)
    if let vertex = reply.vertex {
        try game.play(played: .play(vertex: vertex))
        print("The reply is \(vertex).")
    }
    return reply.standing
}

/// Returns nothing when the input ends.
func attempt(_ info: ProblemInfo) async throws -> Standing? {
    let problem = try Problem(id: info.id)
    let game = try problem.game()
    let start = try game.state()
    print("\(info.theme), \(info.rank): \(start.toMove) to play. The stones at stake are \(info.stones).")
    var standing = Standing.open
    while standing == .open {
        show(try game.state().board)
        guard let command = readLine() else { return nil }
        if command == "hint" {
            print("Try \(try await problem.solution(game: game).prefix(1)).")
            continue
        }
        do {
            let shown = command == "show" ? try await problem.solution(game: game).first : nil
            let vertex = try shown ?? parseVertex(text: command, size: start.board.size)
            print("You play \(vertex).")
            standing = try await respond(to: .play(vertex: vertex), in: game, of: problem)
        } catch let error as AgehamaError {
            print(error)
        }
    }
    return standing
}

let theme = CommandLine.arguments.dropFirst().first ?? "kill"
var waiting = try problems().filter { $0.theme == theme }[...]
print("There are \(waiting.count) problems. Type a move, hint or show.")
while let info = waiting.first, let standing = try await attempt(info) {
    switch standing {
    case .solved:
        print("Solved.")
        waiting.removeFirst()
    case .onlyKo: print("That gets only a ko. Try again.")
    default: print("That does not work. Try again.")
    }
}

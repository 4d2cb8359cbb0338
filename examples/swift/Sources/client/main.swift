// Follows a server through a handicap, the play and a disputed count.

import Agehama
import TextBoard

let size: Int32 = 7

/// Stands in for a real one. It names points as SGF does, and White has marked no stone as dead.
actor Server {
    let messages: AsyncStream<String>
    private let outbox: AsyncStream<String>.Continuation
    private var dead = Set<String>()

    init() {
        (messages, outbox) = AsyncStream.makeStream()
        let moves = "ed dd ec db ee df eb da ef dg ea af eg pass ag bg bc pass pass".split(separator: " ")
        outbox.yield("handicap dc de")
        for (index, point) in moves.enumerated() { outbox.yield("\(index % 2 == 0 ? "white" : "black") \(point)") }
        outbox.yield("dead")
    }

    func toggle(_ stone: String) {
        dead.formSymmetricDifference([stone])
        outbox.yield((["dead"] + dead).joined(separator: " "))
    }

    func accept() {
        outbox.finish()
    }
}

func follow(_ player: Player, _ move: Move, in game: Game) throws {
    // The server has the last word on what is legal.
    let captured = try game.playAs(player: player, played: move, isForced: true)
    print(player, move, captured.isEmpty ? "" : "captures \(captured)")
}

/// Shows the server's count, and returns the stones on which our judge differs.
func compare(dead: [Vertex], in game: Game) async throws -> Set<Vertex> {
    let counting = try Counting(game: game)
    _ = try await counting.ask(judge: .builtin())
    let ours = try Set(counting.count().dead)
    try counting.setMarks(dead: dead)
    let count = try counting.count()
    let territory = signs("+", on: count.black.territory).merging(signs("-", on: count.white.territory)) { $1 }
    show(try game.state().board, signs: territory.merging(signs("#", on: count.dead)) { $1 })
    print("The server counts \(count.outcome.text).")
    return ours.symmetricDifference(dead)
}

let server = Server()
let game = try Game(setup: Setup(size: size, rules: "japanese", komi: 0.5))
for await message in server.messages {
    let words = message.split(separator: " ").map(String.init)
    func points() throws -> [Vertex] { try words.dropFirst().map { try parseVertex(text: $0, size: size) } }
    switch words[0] {
    case "handicap":
        try game.placeHandicap(stones: points())
    case "black", "white":
        try follow(words[0] == "black" ? .black : .white, parseMove(text: words[1], size: size), in: game)
    case "dead":
        if let stone = try await compare(dead: points(), in: game).first {
            print("We dispute \(stone).")
            try await server.toggle(stone.toSgf(size: size))
        } else {
            print("We agree.")
            await server.accept()
        }
    default:
        print("Unknown message: \(message)")
    }
}

// Walks a record's tree, adds variations to it, and shows what a search makes of each position.
//   analysis [RECORD [NETWORK]]

import Agehama
import Foundation
import TextBoard

actor AnalysisBoard {
    let record: GameRecord
    let network: Network
    let search: Search
    var id: Int32 = 0

    init(record: GameRecord, network: Network) throws {
        self.record = record
        self.network = network
        search = try Search(network: network)
    }

    func obey(_ command: String) async throws {
        let node = try record.node(id: id)
        switch command {
        case "back": id = node.parent ?? id
        case "forward": id = node.children.first ?? id
        case "save": return print(try record.toSgf())
        case "review": return try await review()
        default:
            let size = try record.game(id: id).state().board.size
            id = try record.play(id: id, played: parseMove(text: command, size: size))
        }
        try await analyse()
    }

    func analyse() async throws {
        let game = try record.game(id: id)
        var best = [Candidate]()
        for try await found in search.analyses(game: game, limits: Limits(visits: 200)) {
            print(
                "\(found.visits) visits:",
                String(format: "Black %+.1f, %.0f%% to win", found.blackLead, 100 * found.blackWinRate))
            best = Array(found.candidates.prefix(3))
        }
        var letters = [Vertex: Character]()
        for (letter, candidate) in zip("abc", best) {
            if case .play(let vertex) = candidate.played { letters[vertex] = letter }
            print(letter, String(format: "%+.1f", candidate.blackLead), Array(candidate.line.prefix(6)))
        }
        show(try game.state().board, signs: letters)
        if let comment = try record.node(id: id).comment { print(comment.debugDescription) }
    }

    func review() async throws {
        for try await review in try Reviewer(record: record, network: network).reviews() where review.isComplete {
            for mistake in review.mistakes.prefix(3) {
                let loss = String(format: "%.1f", mistake.pointsLost)
                print(
                    "Move \(mistake.number), \(mistake.played), lost \(loss). Better: \(Array(mistake.better.prefix(3)))"
                )
            }
        }
    }
}

let files = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
let file = try RecordFile(file: files.first.map { try Data(contentsOf: $0) } ?? Data("(;SZ[9])".utf8))
let network = try await files.count > 1 ? Network.load(contentsOf: files[1]) : .embedded()
let board = try AnalysisBoard(record: file.record(index: 0), network: network)

try await board.analyse()
print("Type a move, back, forward, review or save.")
while let command = readLine() {
    do {
        try await board.obey(command)
    } catch let error as AgehamaError {
        print(error)
    }
}

import Agehama

func watch(network: Network, game: Game, show: (String) -> Void) async throws {
    for try await found in try Search(network: network).analyses(game: game, limits: Limits(visits: 200)) {
        show("\(found.best) after \(found.visits) visits")
    }
}

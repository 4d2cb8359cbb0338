import org.agehama.Game
import org.agehama.Limits
import org.agehama.Network
import org.agehama.Search
import org.agehama.analyses

suspend fun watch(network: Network, game: Game, show: (String) -> Unit) = Search(network).use { search ->
    search.analyses(game, Limits(visits = 200)).collect { show("${it.best} after ${it.visits} visits") }
}

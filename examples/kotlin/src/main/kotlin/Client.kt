// Follows a server through a handicap, the play and a disputed count.

import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import org.agehama.Counting
import org.agehama.Game
import org.agehama.Judge
import org.agehama.Player
import org.agehama.Setup
import org.agehama.ask
import org.agehama.board.Captures
import org.agehama.board.Diagram
import org.agehama.board.GoBoard
import org.agehama.board.Marker
import org.agehama.parseMove
import org.agehama.parseVertex

private const val SIZE = 7

/** Stands in for a real one. It names points as SGF does, and White has marked no stone as dead. */
class Server {
    val messages = Channel<String>(Channel.UNLIMITED)
    private val dead = mutableSetOf<String>()

    init {
        val moves = "ed dd ec db ee df eb da ef dg ea af eg pass ag bg bc pass pass".split(" ")
        messages.trySend("handicap dc de")
        moves.forEachIndexed { index, point ->
            messages.trySend("${if (index % 2 == 0) "white" else "black"} $point")
        }
        messages.trySend("dead")
    }

    fun toggle(stone: String) {
        if (!dead.remove(stone)) dead += stone
        messages.trySend((listOf("dead") + dead).joinToString(" "))
    }
}

@Composable
fun Client(server: Server) {
    var diagram: Diagram? by remember { mutableStateOf(null) }
    var status by remember { mutableStateOf("") }
    var isCounting by remember { mutableStateOf(false) }
    val captures = remember { Captures() }

    LaunchedEffect(server) {
        Game(Setup(SIZE, rules = "japanese", komi = 0.5)).use { game ->
            for (message in server.messages) {
                val kind = message.substringBefore(" ")
                val points = message.split(" ").drop(1)
                when (kind) {
                    "handicap" -> game.placeHandicap(points.map { parseVertex(it, SIZE) })

                    "black", "white" -> {
                        val player = Player.valueOf(kind.uppercase())
                        val move = parseMove(points.single(), SIZE)
                        // The server has the last word on what is legal.
                        val captured = game.playAs(player, move, isForced = true)
                        val last = listOfNotNull(game.turns().last().vertex)
                        diagram = Diagram(game.state().board, last.associateWith { Marker.LAST })
                        status = "$kind $move"
                        launch { captures.show(Player.entries.first { it != player }, captured) }
                        delay(400)
                    }

                    "dead" -> Counting(game).use { counting ->
                        Judge.builtin().use { counting.ask(it) }
                        val ours = counting.count().dead.toSet()
                        counting.setMarks(points.map { parseVertex(it, SIZE) })
                        val count = counting.count()
                        val disputed = (ours - count.dead.toSet()) + (count.dead.toSet() - ours)
                        diagram = Diagram.of(game.state().board, count).copy(doubtful = disputed)
                        status = "The server counts ${count.outcome.text}. " +
                            if (disputed.isEmpty()) "We agree." else "Tap ${disputed.joinToString()} to dispute it."
                        isCounting = true
                    }
                }
            }
        }
    }

    diagram?.let { shown ->
        GoBoard(shown, captures = captures) { vertex ->
            if (isCounting && vertex in shown.board.black + shown.board.white) {
                server.toggle(vertex.toSgf(SIZE))
            }
        }
    }
    Text(status)
}

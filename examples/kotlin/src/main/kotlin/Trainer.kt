// Sets the library's problems, and answers any move in them.

import androidx.compose.foundation.layout.Row
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.setValue
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import org.agehama.Move
import org.agehama.Problem
import org.agehama.ProblemInfo
import org.agehama.Standing
import org.agehama.Vertex
import org.agehama.board.Diagram
import org.agehama.board.GoBoard
import org.agehama.board.Marker
import org.agehama.board.Region
import org.agehama.problems
import org.agehama.reply
import org.agehama.solution

@Composable
fun Trainer(theme: String = "kill") {
    val all = remember(theme) { problems().filter { it.theme == theme } }
    var index by remember { mutableIntStateOf(0) }
    var tries by remember { mutableIntStateOf(0) }
    key(index, tries) { Attempt(all[index]) }
    Row {
        TextButton({ tries += 1 }) { Text("Try again") }
        TextButton({ index = (index + 1) % all.size }) { Text("Next") }
    }
}

@Composable
private fun Attempt(info: ProblemInfo) {
    val problem = remember { Problem(info.id) }
    val game = remember { problem.game() }
    DisposableEffect(Unit) { onDispose { listOf(game, problem).forEach(AutoCloseable::close) } }
    var state by remember { mutableStateOf(game.state()) }
    val player = remember { state.toMove }
    val region = remember { Region.around(problem.focus(), state.board.size) }
    var markers by remember { mutableStateOf(info.stones.associateWith { Marker.TRIANGLE }) }
    var standing by remember { mutableStateOf(Standing.OPEN) }
    var refusal: String? by remember { mutableStateOf(null) }
    val scope = rememberCoroutineScope()
    val isPlayersTurn = standing == Standing.OPEN && state.toMove == player

    fun place(vertex: Vertex) {
        game.play(Move.Play(vertex))
        state = game.state()
        markers = mapOf(vertex to Marker.LAST)
    }

    fun tap(vertex: Vertex) {
        refusal = game.whyIllegal(Move.Play(vertex))?.let { "$vertex is not allowed: ${it.name.lowercase()}." }
        if (refusal != null) return
        place(vertex)
        scope.launch {
            val reply = problem.reply(game)
            delay(300)
            reply.vertex?.let(::place)
            standing = reply.standing
        }
    }

    GoBoard(Diagram(state.board, markers, region = region, ghost = player), onTap = (::tap).takeIf { isPlayersTurn })
    Text(
        refusal ?: when (standing) {
            Standing.OPEN -> "${info.theme}, ${info.rank}: ${player.name.lowercase()} to play."
            Standing.SOLVED -> "Solved."
            Standing.ONLY_KO -> "That gets only a ko."
            Standing.FAILED, Standing.OTHER -> "That does not work."
        },
    )
    TextButton(
        onClick = { scope.launch { markers += problem.solution(game).take(1).associateWith { Marker.HINT } } },
        enabled = isPlayersTurn,
    ) { Text("Hint") }
}

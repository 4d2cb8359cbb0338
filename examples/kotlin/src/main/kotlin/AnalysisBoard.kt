// Walks a record's tree, adds variations to it, and shows what a search makes of each position.

import androidx.compose.foundation.layout.Row
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import org.agehama.AgehamaException
import org.agehama.Analysis
import org.agehama.GameRecord
import org.agehama.GameState
import org.agehama.Limits
import org.agehama.Move
import org.agehama.Network
import org.agehama.Node
import org.agehama.Player
import org.agehama.Search
import org.agehama.analyses
import org.agehama.board.Diagram
import org.agehama.board.GoBoard
import org.agehama.board.Marker

@Composable
fun AnalysisBoard(record: GameRecord, network: Network, visits: Int = 2000) {
    var id by remember { mutableIntStateOf(0) }
    val node = remember(id) { record.node(id) }
    val state = remember(id) { record.game(id).use { it.state() } }
    var analysis: Analysis? by remember(id) { mutableStateOf(null) }
    var refusal: String? by remember(id) { mutableStateOf(null) }
    val search = remember { Search(network) }
    DisposableEffect(search) { onDispose(search::close) }

    // Going to another node cancels this coroutine, and with it the search.
    LaunchedEffect(id) {
        record.game(id).use { game -> search.analyses(game, Limits(visits)).collect { analysis = it } }
    }

    GoBoard(diagramOf(state, node, analysis)) { vertex ->
        try {
            id = record.play(id, Move.Play(vertex))
        } catch (illegal: AgehamaException.IllegalMove) {
            refusal = illegal.message
        }
    }
    Row {
        TextButton({ node.parent?.let { id = it } }, enabled = node.parent != null) { Text("Back") }
        node.children.forEachIndexed { index, child ->
            TextButton({ id = child }) { Text(if (index == 0) "Forward" else "Variation $index") }
        }
    }
    Text(refusal ?: node.comment.orEmpty())
    analysis?.let { found ->
        Text("Black %+.1f, %.0f%% to win, %d visits".format(found.blackLead, 100 * found.blackWinRate, found.visits))
        Text("Best: " + found.candidates.firstOrNull()?.line.orEmpty().take(8).joinToString(" "))
    }
}

/** The best few moves show the lead that each leaves to the side to move. */
private fun diagramOf(state: GameState, node: Node, analysis: Analysis?): Diagram {
    val best = analysis?.candidates.orEmpty().take(5)
    val candidates = best.mapNotNull { candidate ->
        (candidate.played as? Move.Play)?.let { it.vertex to candidate }
    }.toMap()
    val sign = if (state.toMove == Player.BLACK) 1 else -1
    return Diagram(
        state.board,
        markers = listOfNotNull(node.turn?.vertex).associateWith { Marker.LAST },
        labels = candidates.mapValues { "%+.1f".format(sign * it.value.blackLead) },
        weights = candidates.mapValues { it.value.visits / maxOf(1f, best.first().visits.toFloat()) },
        ownership = analysis?.ownership.orEmpty(),
        ghost = state.toMove,
    )
}

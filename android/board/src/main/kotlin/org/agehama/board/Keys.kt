package org.agehama.board

import androidx.compose.runtime.Stable
import androidx.compose.runtime.State
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isShiftPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.type
import org.agehama.Vertex

/** The keyboard's cursor on a board. */
@Stable
internal class Keys(private val handlers: State<Handlers>) {
    var hasFocus by mutableStateOf(false)
    private var place: Vertex? by mutableStateOf(null)

    /** It starts in the middle. */
    fun cursor(region: Region) = place?.takeIf { it in region }
        ?: Vertex(region.corner.column + region.lines / 2, region.corner.row + region.lines / 2)

    /** An arrow that would leave the board is not taken, so that it moves the focus on. */
    fun take(event: KeyEvent, region: Region): Boolean {
        val cursor = cursor(region)
        val (across, up) = when (event.key) {
            Key.DirectionLeft -> -1 to 0

            Key.DirectionRight -> 1 to 0

            Key.DirectionUp -> 0 to 1

            Key.DirectionDown -> 0 to -1

            Key.Enter, Key.NumPadEnter, Key.Spacebar, Key.DirectionCenter -> {
                // On release, since a key that is held repeats.
                val (onTap, onLongPress) = handlers.value
                if (event.type == KeyEventType.KeyUp) {
                    (if (event.isShiftPressed) onLongPress else onTap)?.invoke(cursor)
                }
                return true
            }

            else -> return false
        }
        val next = Vertex(cursor.column + across, cursor.row + up)
        return (event.type == KeyEventType.KeyDown && next in region).also { if (it) place = next }
    }

    private operator fun Region.contains(vertex: Vertex) = vertex.column in columns && vertex.row in rows
}

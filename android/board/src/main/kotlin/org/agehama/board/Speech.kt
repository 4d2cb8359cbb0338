package org.agehama.board

import androidx.compose.runtime.Immutable
import org.agehama.Player
import org.agehama.Vertex

/** What a screen reader says of the [board] as a whole, of each [point], and of a [longPress]. */
@Immutable
class Speech(val board: String, val longPress: String? = null, val point: (Vertex) -> String) {
    companion object {
        /** Such as "D4, black, last". */
        fun english(diagram: Diagram): Speech {
            val (size, black, white) = diagram.board
            val names = Coordinates.letters(size)
            return Speech("$size by $size board. Black stones: ${black.size}. White stones: ${white.size}.") { vertex ->
                listOfNotNull(
                    names.columns[vertex.column] + names.rows[size - 1 - vertex.row],
                    diagram.stone(vertex)?.name?.lowercase() ?: "empty",
                    diagram.markers[vertex]?.name?.lowercase(),
                    diagram.labels[vertex],
                    diagram.owner(vertex)?.let { (owner, _) ->
                        if (owner == Player.BLACK) "Black's" else "White's"
                    },
                ).joinToString()
            }
        }
    }
}

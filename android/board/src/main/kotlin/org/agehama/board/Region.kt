package org.agehama.board

import androidx.compose.runtime.Immutable
import org.agehama.Vertex
import kotlin.math.max

/** A square part of a board: its bottom left point, and its number of [lines] each way. */
@Immutable
data class Region(val corner: Vertex, val lines: Int) {
    internal val columns get() = corner.column..<corner.column + lines
    internal val rows get() = corner.row..<corner.row + lines

    /** Top row first. */
    internal val vertices get() = rows.reversed().flatMap { row -> columns.map { Vertex(it, row) } }

    /** The nearest region that lies on a board of this size. */
    internal fun within(size: Int): Region {
        val lines = lines.coerceIn(1, size)
        return Region(Vertex(corner.column.coerceIn(0, size - lines), corner.row.coerceIn(0, size - lines)), lines)
    }

    companion object {
        fun whole(size: Int) = Region(Vertex(0, 0), size)

        /** The smallest that shows [vertices] with a line to spare, on a board of this [size]. */
        fun around(vertices: Collection<Vertex>, size: Int): Region {
            if (vertices.isEmpty()) return whole(size)

            // To cut off a single line would hide that the edge is near.
            fun span(line: (Vertex) -> Int): IntRange {
                val (first, last) = vertices.minOf(line) - 1 to vertices.maxOf(line) + 1
                return (if (first <= 1) 0 else first)..(if (last >= size - 2) size - 1 else last)
            }
            val (columns, rows) = span(Vertex::column) to span(Vertex::row)
            return Region(Vertex(columns.first, rows.first), max(columns.count(), rows.count())).within(size)
        }
    }
}

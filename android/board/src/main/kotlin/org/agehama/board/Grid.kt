package org.agehama.board

import androidx.compose.ui.geometry.Offset
import org.agehama.Vertex

/** Where the points in a [region] of a board of [size] lines lie on a square of [side] pixels. */
internal data class Grid(val size: Int, val region: Region, val side: Float, val hasCoordinates: Boolean) {
    val lines = region.lines

    /** Those in view, top row first. */
    val points = region.vertices

    /** The wood outside the outermost stones. */
    val rim = side * when {
        !hasCoordinates -> 0.014f
        lines > 9 -> 0.04f
        else -> 0.046f
    }
    val step = (side - 2 * rim) / lines
    val stoneRadius = step * 0.48f

    /** How far a line is from the left or the top. The first in view is 0. */
    fun along(line: Int) = rim + step * (line + 0.5f)

    fun centre(point: Vertex) = Offset(along(point.column - region.columns.first), along(region.rows.last - point.row))

    /** The nearest point, or null off the wood. */
    fun pointAt(place: Offset): Vertex? {
        fun line(distance: Float) = ((distance - rim) / step).toInt().coerceIn(0, lines - 1)
        val isOnWood = place.x in 0f..side && place.y in 0f..side
        return if (isOnWood) points[line(place.y) * lines + line(place.x)] else null
    }

    /** The points that a finger crosses. Only the middle of each counts, so that it can go along a diagonal. */
    fun pointsBetween(from: Offset, to: Offset): List<Vertex> {
        val samples = (4 * (to - from).getDistance() / step).toInt() + 1
        return (1..samples).map { from + (to - from) * (it.toFloat() / samples) }.mapNotNull { place ->
            pointAt(place)?.takeIf { (centre(it) - place).getDistance() < 0.42f * step }
        }
    }

    fun isStar(point: Vertex): Boolean {
        val near = if (size >= 12) 3 else 2
        val corners = listOf(point.column, point.row).count { size >= 7 && (it == near || it == size - 1 - near) }
        val middles = listOf(point.column, point.row).count { size % 2 == 1 && it == size / 2 }
        return corners == 2 || (middles == 2 && size > 1) || (corners == 1 && middles == 1 && size >= 15)
    }
}

package org.agehama.board

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import kotlin.math.abs
import kotlin.math.sin

internal val LineColor = Color(0xFF3D2A12)

/** Straight-grained kaya on a square of [side] pixels, the same each time. */
internal class Wood(private val side: Float, isDark: Boolean) {
    private class Vein(val path: Path, val color: Color, val stroke: Stroke)

    private val shades = (
        if (isDark) listOf(0xFFD1AC72, 0xFFC99F5B, 0xFFC19551) else listOf(0xFFE9C586, 0xFFE5BC72, 0xFFD9AD64)
        ).map { Color(it) }
    private val ground = Brush.linearGradient(shades, end = Offset(side, side))

    val color = shades[1]

    private val veins = List(170) { index ->
        fun scatter(salt: Int) = (abs(sin(index * 12.9898 + salt)) * 43758.5453 % 1).toFloat()
        val x = scatter(1) * side
        // Neighbours bend alike, as the rings of one tree do.
        val bend = (sin(scatter(1) * 5) * 7 + scatter(2) * 2) * side / 400
        val path = Path().apply {
            moveTo(x, 0f)
            cubicTo(x + bend, side * 0.3f, x - bend, side * 0.6f, x + bend / 2, side)
        }
        val isBand = index < 22
        val color = Color(if (index % 4 == 0) 0xFFFFF0C8 else 0xFF96591A)
        val width = if (isBand) 6 + 14 * scatter(4) else 0.4f + scatter(4)
        Vein(path, color.copy(if (isBand) 0.028f else 0.03f + 0.08f * scatter(3)), Stroke(width * side / 400))
    }

    fun draw(scope: DrawScope) {
        scope.drawRect(ground, size = Size(side, side))
        veins.forEach { scope.drawPath(it.path, it.color, style = it.stroke) }
    }
}

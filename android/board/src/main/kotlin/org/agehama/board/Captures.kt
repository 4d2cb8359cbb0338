package org.agehama.board

import androidx.compose.animation.core.animate
import androidx.compose.animation.core.tween
import androidx.compose.runtime.Stable
import androidx.compose.runtime.mutableStateMapOf
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.drawscope.DrawScope
import org.agehama.Player
import org.agehama.Vertex

/** Stones that are lifted off a [GoBoard]. Remember one, and give it to the board. */
@Stable
class Captures {
    private val leaving = mutableStateMapOf<Pair<Player, List<Vertex>>, Float>()

    /** Shows [player]'s stones leaving these points, and returns when they are gone. */
    suspend fun show(player: Player, points: List<Vertex>) {
        try {
            animate(0f, 1f, animationSpec = tween(340, delayMillis = 80)) { lift, _ ->
                leaving[
                    player to points,
                ] =
                    lift
            }
        } finally {
            leaving -= player to points
        }
    }

    internal fun draw(scope: DrawScope, grid: Grid) = leaving.forEach { (stones, lift) ->
        for (point in stones.second) {
            val centre = grid.centre(point) - Offset(0f, grid.step * 0.45f * lift)
            scope.drawStone(stones.first, centre, grid.stoneRadius * (1 + 0.2f * lift), alpha = 1 - lift)
        }
    }
}

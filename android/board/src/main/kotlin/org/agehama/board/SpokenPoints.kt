package org.agehama.board

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.State
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.platform.ViewConfiguration
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.onLongClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.round
import org.agehama.Vertex

/** A node for each point, which a screen reader can explore, tap and hold. It draws nothing. */
@Composable
internal fun SpokenPoints(speech: Speech, grid: Grid, handlers: State<Handlers>) {
    val usual = LocalViewConfiguration.current
    // Grown to the usual 48 dp, each point of a large board would hide its neighbours.
    val exact = remember(usual) {
        object : ViewConfiguration by usual {
            override val minimumTouchTargetSize = DpSize.Zero
        }
    }
    Spacer(Modifier.fillMaxSize().semantics { contentDescription = speech.board })
    CompositionLocalProvider(LocalViewConfiguration provides exact) {
        Layout(
            content = {
                val takesTaps = handlers.value.onTap != null
                val longPress = handlers.value.onLongPress?.let { speech.longPress.orEmpty() }
                grid.points.forEachIndexed { index, point ->
                    SpokenPoint(
                        index,
                        point.column,
                        point.row,
                        speech.point(point),
                        takesTaps,
                        longPress,
                        handlers,
                    )
                }
            },
            modifier = Modifier.semantics {
                isTraversalGroup = true
                traversalIndex = 1f
            },
        ) { points, constraints ->
            val cell = Constraints.fixed(grid.step.toInt(), grid.step.toInt())
            val placeables = points.map { it.measure(cell) }
            layout(constraints.maxWidth, constraints.maxHeight) {
                for ((vertex, point) in grid.points.zip(placeables)) {
                    point.place((grid.centre(vertex) - Offset(grid.step, grid.step) / 2f).round())
                }
            }
        }
    }
}

/** It takes plain values, so that only the points that have changed are composed again. */
@Composable
private fun SpokenPoint(
    index: Int,
    column: Int,
    row: Int,
    spoken: String,
    takesTaps: Boolean,
    longPress: String?,
    handlers: State<Handlers>,
) = Spacer(
    Modifier.semantics(mergeDescendants = true) {
        contentDescription = spoken
        traversalIndex = index.toFloat()
        if (takesTaps) onClick { handlers.value.onTap?.invoke(Vertex(column, row)) != null }
        if (longPress != null) {
            onLongClick(longPress.ifEmpty { null }) { handlers.value.onLongPress?.invoke(Vertex(column, row)) != null }
        }
    },
)

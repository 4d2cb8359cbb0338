package org.agehama.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.focusable
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.graphics.TransformOrigin
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import org.agehama.Vertex

/** What a finger, a key or a screen reader can do on a board. */
internal data class Handlers(
    val onTap: ((Vertex) -> Unit)?,
    val onLongPress: ((Vertex) -> Unit)?,
    val onStroke: ((List<Vertex>) -> Unit)?,
)

/**
 * A Go board, as the largest square that [modifier] allows. It calls no native code, so previews can draw it.
 *
 * A finger may slide to adjust its aim under a loupe, and slide off to cancel. Two fingers zoom a board of ten lines or
 * more. With the keyboard, the arrows move a cursor, Enter or Space taps, and with Shift that is a long press.
 *
 * @param speech what a screen reader says, or null for a board that is only decoration.
 * @param captures shows stones leaving the board.
 * @param onStroke with this, sliding paints: it gets the points that were crossed, in order, when the finger lifts.
 * @param onTap without this, the board takes no input but zooming.
 */
@Composable
fun GoBoard(
    diagram: Diagram,
    modifier: Modifier = Modifier,
    speech: Speech? = remember(diagram) { Speech.english(diagram) },
    isDark: Boolean = isSystemInDarkTheme(),
    captures: Captures? = null,
    onLongPress: ((Vertex) -> Unit)? = null,
    onStroke: ((List<Vertex>) -> Unit)? = null,
    onTap: ((Vertex) -> Unit)? = null,
) = BoxWithConstraints(modifier.aspectRatio(1f)) {
    val size = diagram.board.size
    val region = diagram.region?.within(size) ?: Region.whole(size)
    val grid = Grid(size, region, constraints.maxWidth.toFloat(), diagram.coordinates != null)
    val measurer = rememberTextMeasurer()
    val wood = remember(grid.side, isDark) { Wood(grid.side, isDark) }
    val zoom = remember(grid) { Zoom(grid.side) }
    val handlers = rememberUpdatedState(Handlers(onTap, onLongPress, onStroke))
    val touch = remember(grid) { Touch(grid, zoom, handlers) }
    val keys = remember { Keys(handlers) }
    val rim = rememberRim(diagram.coordinates, grid)
    val input = Modifier
        .pointerInput(touch) { touch.followPresses(this) }
        .pointerInput(touch) { touch.followMouse(this) }
        .onFocusChanged { keys.hasFocus = it.isFocused }
        .onKeyEvent { keys.take(it, region) }
        .focusable()

    Box(
        Modifier
            .fillMaxSize()
            .shadow(4.dp, RoundedCornerShape(10.dp))
            .then(if (speech == null && onTap == null) Modifier else input)
            .semantics { isTraversalGroup = true }
            .graphicsLayer {
                transformOrigin = TransformOrigin(0f, 0f)
                scaleX = zoom.scale
                scaleY = zoom.scale
                translationX = zoom.shift.x
                translationY = zoom.shift.y
            },
    ) {
        // Layers of their own, so that a moving finger does not have the stones drawn again.
        Canvas(Modifier.fillMaxSize().graphicsLayer()) {
            wood.draw(this)
            rim.draw(this)
            drawPosition(diagram, grid, wood.color, measurer)
        }
        Canvas(Modifier.fillMaxSize().graphicsLayer()) {
            captures?.draw(this, grid)
            touch.stroke.forEach { drawAim(diagram, grid, it, hasCrossHair = false) }
            if (onTap != null) touch.aim?.let { drawAim(diagram, grid, it, touch.isPressed) }
            if (keys.hasFocus) drawAim(diagram, grid, keys.cursor(region), hasCrossHair = true)
        }
        if (speech != null) SpokenPoints(speech, grid, handlers)
    }
    Canvas(Modifier.fillMaxSize().graphicsLayer()) {
        val point = touch.aim
        val finger = touch.finger
        if (onTap != null && point != null && finger != null) {
            drawLoupe(diagram, grid, wood.color, measurer, point, finger, touch.stroke)
        }
    }
}

package org.agehama.board

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.gestures.calculateCentroid
import androidx.compose.foundation.gestures.calculatePan
import androidx.compose.foundation.gestures.calculateZoom
import androidx.compose.runtime.Stable
import androidx.compose.runtime.State
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.isSpecified
import androidx.compose.ui.input.pointer.AwaitPointerEventScope
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.input.pointer.changedToUp
import org.agehama.Vertex
import kotlin.math.min

/** Turns fingers and the mouse into taps: slide to adjust, slide off to cancel, pinch to zoom. */
@Stable
internal class Touch(private val grid: Grid, private val zoom: Zoom, private val handlers: State<Handlers>) {
    /** The point under the finger or the mouse. */
    var aim: Vertex? by mutableStateOf(null)
        private set

    /** Where a finger is, once it has lingered or slid. */
    var finger: Offset? by mutableStateOf(null)
        private set

    /** The points that the finger has crossed, on a board that is painted. */
    var stroke by mutableStateOf(emptyList<Vertex>())
        private set

    var isPressed by mutableStateOf(false)
        private set

    suspend fun followPresses(scope: PointerInputScope) = scope.awaitEachGesture {
        val down = awaitFirstDown()
        // A press that began on the computer's turn was aimed at a position that is gone.
        val isOffered = handlers.value.onTap != null
        try {
            isPressed = true
            aim = pointAt(down.position).takeIf { isOffered }
            var event = awaitChange(down, LINGER)
            if (event == null) {
                finger = down.position.takeIf { down.type != PointerType.Mouse }
                event = awaitChange(down, viewConfiguration.longPressTimeoutMillis - LINGER)
            }
            val onLongPress = handlers.value.onLongPress
            if (event == null && onLongPress != null) {
                aim?.let(onLongPress)
            } else {
                slide(down, event ?: awaitChange(down), isOffered)
            }
        } finally {
            release()
        }
    }

    suspend fun followMouse(scope: PointerInputScope): Unit = scope.awaitPointerEventScope {
        while (true) {
            val event = awaitPointerEvent()
            val mouse = event.changes.firstOrNull { it.type == PointerType.Mouse && !it.pressed } ?: continue
            if (event.type == PointerEventType.Move) aim = pointAt(mouse.position)
            if (event.type == PointerEventType.Exit && !isPressed) aim = null
        }
    }

    private suspend fun AwaitPointerEventScope.slide(
        down: PointerInputChange,
        first: PointerEvent,
        isOffered: Boolean,
    ) {
        var event = first
        var last = down.position
        while (event.changes.size == 1) {
            val change = event.changes.single()
            if (!change.pressed) {
                // The system consumes the lift when it takes the gesture over, as for its back swipe.
                if (change.changedToUp()) lift()
                return
            }
            if (handlers.value.onStroke != null) {
                val crossed = grid.pointsBetween(zoom.toBoard(last), zoom.toBoard(change.position))
                stroke = (stroke.ifEmpty { listOfNotNull(aim) } + crossed).distinct()
                last = change.position
            }
            aim = pointAt(change.position).takeIf { isOffered }
            finger = change.position.takeIf { down.type != PointerType.Mouse }
            change.consume()
            event = awaitPointerEvent()
        }
        release()
        while (grid.lines >= LEAST_LINES_TO_ZOOM && event.changes.any { it.pressed }) {
            val centre = event.calculateCentroid(useCurrent = false)
            if (centre.isSpecified) zoom.pinch(centre, event.calculateZoom(), event.calculatePan())
            event = awaitPointerEvent()
        }
    }

    private suspend fun AwaitPointerEventScope.awaitChange(down: PointerInputChange, millis: Long) =
        withTimeoutOrNull(millis) { awaitChange(down) }

    /** Waits for a lift, a second finger, or a move that is more than a tremble. */
    private suspend fun AwaitPointerEventScope.awaitChange(down: PointerInputChange): PointerEvent {
        // The system's allowance can be as wide as a point of a large board.
        val tremble = min(viewConfiguration.touchSlop, 0.6f * grid.step * zoom.scale)
        while (true) {
            val event = awaitPointerEvent()
            val change = event.changes.singleOrNull()?.takeIf { it.pressed } ?: return event
            if ((change.position - down.position).getDistance() > tremble) return event
        }
    }

    private fun lift() {
        if (stroke.size > 1) handlers.value.onStroke?.invoke(stroke) else aim?.let { handlers.value.onTap?.invoke(it) }
    }

    private fun pointAt(place: Offset) = grid.pointAt(place)?.let { grid.pointAt(zoom.toBoard(place)) }

    private fun release() {
        aim = null
        finger = null
        stroke = emptyList()
        isPressed = false
    }

    private companion object {
        const val LINGER = 160L
        const val LEAST_LINES_TO_ZOOM = 10
    }
}

package org.agehama.android

import android.os.SystemClock
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.systemGestureExclusion
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.unit.Dp

/**
 * Keeps a slide that starts near the screen's edge from being Back. Android leaves an app only 200 dp of each edge, so
 * elsewhere it takes the touch away, and the Back that follows is ignored.
 */
internal class Edges(private val density: () -> Float) {
    private var takenAt: Long? = null

    /** The lowest [height] is excluded, where a thumb reaches. */
    fun guard(height: Dp) = Modifier
        .systemGestureExclusion { place ->
            val (width, bottom) = place.size.width.toFloat() to place.size.height.toFloat()
            Rect(0f, (bottom - height.value * density()).coerceAtLeast(0f), width, bottom)
        }
        .pointerInput(Unit) {
            awaitEachGesture {
                var changes = listOf(awaitFirstDown(requireUnconsumed = false, PointerEventPass.Initial))
                while (changes.any { it.pressed }) {
                    changes = awaitPointerEvent(PointerEventPass.Initial).changes
                }
                // Only the system consumes a lift this early.
                takenAt = SystemClock.uptimeMillis().takeIf { changes.all { it.isConsumed } }
            }
        }

    /** Whether a Back that starts now began as a touch on something guarded. It says so once. */
    fun hasTakenTouch() =
        takenAt.also { takenAt = null }?.let { SystemClock.uptimeMillis() - it < LONGEST_SWIPE } == true

    private companion object {
        /** Before Android 14 an app hears of Back only when the finger lifts. */
        const val LONGEST_SWIPE = 2000
    }
}

package org.agehama.board

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.geometry.Offset

/** The part of a board that is in view: it is enlarged about its top left corner, then shifted. */
@Stable
internal class Zoom(private val side: Float) {
    var scale by mutableFloatStateOf(1f)
        private set
    var shift by mutableStateOf(Offset.Zero)
        private set

    fun toBoard(place: Offset) = (place - shift) / scale

    /** Keeps what is under the fingers there, and the view full of board. */
    fun pinch(centre: Offset, factor: Float, pan: Offset) {
        val held = toBoard(centre)
        scale = (scale * factor).coerceIn(1f, 3f)
        val wanted = centre + pan - held * scale
        val least = side * (1 - scale)
        shift = Offset(wanted.x.coerceIn(least, 0f), wanted.y.coerceIn(least, 0f))
    }
}

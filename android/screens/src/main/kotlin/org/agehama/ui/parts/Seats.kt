package org.agehama.ui.parts

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.unit.dp
import org.agehama.app.Seat
import org.agehama.ui.theme.LimitedFontScale
import org.agehama.ui.theme.StonePicture
import org.agehama.ui.theme.colors
import org.agehama.ui.theme.type

@Composable
internal fun Seats(seats: List<Seat>) = LimitedFontScale {
    if (seats.isEmpty()) return@LimitedFontScale
    Row(Modifier.padding(horizontal = 12.dp), Arrangement.spacedBy(8.dp)) {
        seats.forEach { SeatCard(it, Modifier.weight(1f)) }
    }
}

@Composable
private fun SeatCard(seat: Seat, modifier: Modifier) = Surface(
    modifier.clearAndSetSemantics {
        contentDescription = seat.spoken
        if (seat.isActive) selected = true
    },
    shape = ControlShape,
    color = colors.surface,
    border = if (seat.isActive) BorderStroke(2.dp, colors.secondary) else null,
) {
    Row(Modifier.padding(10.dp, 4.dp), Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
        StonePicture(seat.stone, Modifier.size(26.dp))
        Column {
            Line(seat.name, type.titleSmall)
            Line(seat.detail, type.bodySmall, color = colors.onSurfaceVariant)
            seat.clock?.let {
                val color = if (seat.isShortOfTime) colors.error else colors.onSurface
                Line(it, type.titleMedium.copy(fontFeatureSettings = "tnum"), color = color)
            }
        }
    }
}

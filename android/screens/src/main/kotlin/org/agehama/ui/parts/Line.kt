package org.agehama.ui.parts

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.unit.sp

/** One line of text, which shrinks before it is cut. */
@Composable
internal fun Line(text: String, style: TextStyle, modifier: Modifier = Modifier, color: Color = Color.Unspecified) {
    // Its height stays that of the full size, so that nothing below it moves.
    val height = with(LocalDensity.current) { style.fontSize.toDp() } * 1.5f
    Box(modifier.height(height), Alignment.CenterStart) {
        Text(
            text,
            color = color,
            style = style,
            maxLines = 1,
            autoSize = TextAutoSize.StepBased(style.fontSize * 0.6f, style.fontSize, 0.5.sp),
        )
    }
}

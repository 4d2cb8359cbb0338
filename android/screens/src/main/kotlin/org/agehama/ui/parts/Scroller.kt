package org.agehama.ui.parts

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.agehama.ui.theme.colors

/** A column that scrolls, and fades out where there is more to see. */
@Composable
internal fun Scroller(
    modifier: Modifier = Modifier,
    state: ScrollState = rememberScrollState(),
    gap: Dp = 10.dp,
    content: @Composable ColumnScope.() -> Unit,
) {
    val paper = colors.background
    val clear = colors.background.copy(alpha = 0f)
    Column(
        modifier
            .drawWithContent {
                drawContent()
                val fade = Size(size.width, 20.dp.toPx())
                if (state.canScrollBackward) {
                    drawRect(Brush.verticalGradient(listOf(paper, clear), 0f, fade.height), size = fade)
                }
                if (state.canScrollForward) {
                    val top = size.height - fade.height
                    drawRect(Brush.verticalGradient(listOf(clear, paper), top, size.height), Offset(0f, top), fade)
                }
            }
            .verticalScroll(state)
            .padding(12.dp, 4.dp),
        Arrangement.spacedBy(gap),
    ) {
        CompositionLocalProvider(LocalScroll provides state) { content() }
    }
}

/** That of the [Scroller] around. */
internal val LocalScroll = staticCompositionLocalOf<ScrollState?> { null }

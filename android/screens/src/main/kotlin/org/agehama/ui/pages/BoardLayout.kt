package org.agehama.ui.pages

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp

/**
 * Puts the board between the head and the rest, or beside both. A keyboard may turn one into the other, so the
 * parts are only moved: built anew, a field would lose its focus, and the keyboard would close.
 */
@Composable
internal fun BoardLayout(
    isSideBySide: Boolean,
    head: @Composable ColumnScope.() -> Unit,
    board: @Composable () -> Unit,
    rest: @Composable ColumnScope.() -> Unit,
) = Layout(
    {
        Column(horizontalAlignment = Alignment.CenterHorizontally, content = head)
        Box { board() }
        Column(content = rest)
    },
) { (headPart, boardPart, restPart), window ->
    val width = window.maxWidth
    val height = window.maxHeight
    fun within(width: Int, height: Int) = Constraints(maxWidth = maxOf(width, 0), maxHeight = maxOf(height, 0))
    fun half(room: Int) = (room + 1) / 2
    val frame = boardPart.measure(within(width, height))
    if (isSideBySide) {
        val column = minOf(width - frame.width, 520.dp.roundToPx())
        val tall = minOf(height, maxOf(frame.height + 16.dp.roundToPx(), 480.dp.roundToPx()))
        val top = headPart.measure(within(column, tall))
        val bottom = restPart.measure(within(column, tall - top.height))
        val left = half(width - frame.width - column)
        layout(width, height) {
            frame.place(left, half(height - frame.height))
            top.place(left + frame.width, half(height - tall))
            bottom.place(left + frame.width, half(height - tall) + top.height)
        }
    } else {
        val top = headPart.measure(within(width, height))
        val bottom = restPart.measure(within(minOf(width, 720.dp.roundToPx()), height - top.height - frame.height))
        layout(width, height) {
            top.place(half(width - top.width), 0)
            frame.place(half(width - frame.width), top.height)
            bottom.place(half(width - bottom.width), top.height + frame.height)
        }
    }
}

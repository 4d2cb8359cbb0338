package org.agehama.ui.parts

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import org.agehama.app.ChartPoint
import org.agehama.app.Item
import org.agehama.ui.theme.LimitedFontScale
import org.agehama.ui.theme.colors
import org.agehama.ui.theme.type

/** A line in a band, with the labels of its horizontal lines at the left. */
@Composable
internal fun Chart(chart: Item.Chart) = LimitedFontScale {
    val palette = colors
    val measurer = rememberTextMeasurer()
    val labels = chart.lines.map { measurer.measure(it.label, type.bodySmall) }
    Surface(Modifier.semantics { contentDescription = chart.label }, RoundedCornerShape(18.dp)) {
        Canvas(Modifier.fillMaxWidth().height(200.dp).padding(16.dp)) {
            val left = (labels.maxOfOrNull { it.size.width } ?: 0) + 8.dp.toPx()
            fun y(height: UInt) = size.height * (1 - height.toInt() / 1000f)
            fun spots(height: (ChartPoint) -> UInt) = chart.points.mapIndexed { index, point ->
                Offset(left + (size.width - left) * index / chart.points.lastIndex, y(height(point)))
            }
            for ((line, label) in chart.lines.zip(labels)) {
                val y = y(line.height)
                drawLine(palette.outlineVariant, Offset(left, y), Offset(size.width, y), 1.dp.toPx())
                drawText(label, palette.onSurfaceVariant, Offset(0f, y - label.size.height / 2))
            }
            val ridge = spots { it.height }
            drawPath(through(spots { it.high } + spots { it.low }.reversed()), palette.secondary, 0.18f)
            drawPath(through(ridge), palette.secondary, style = Stroke(2.5.dp.toPx(), join = StrokeJoin.Round))
            drawCircle(palette.secondary, 5.dp.toPx(), ridge.last())
        }
    }
}

private fun through(spots: List<Offset>) = Path().apply {
    moveTo(spots.first().x, spots.first().y)
    spots.forEach { lineTo(it.x, it.y) }
}

package org.agehama.ui.parts

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import org.agehama.app.Item
import org.agehama.board.GoBoard
import org.agehama.ui.board.diagramOf
import org.agehama.ui.board.isWoodDark
import org.agehama.ui.theme.type

/** Each mark on a board of one point, beside what it means. */
@Composable
internal fun Legend(legend: Item.Legend) =
    FlowRow(Modifier.fillMaxWidth().padding(4.dp), Arrangement.spacedBy(14.dp), Arrangement.spacedBy(6.dp)) {
        for (point in legend.points) {
            Row(horizontalArrangement = Arrangement.spacedBy(6.dp), verticalAlignment = Alignment.CenterVertically) {
                GoBoard(diagramOf(1, listOf(point)), Modifier.size(26.dp), speech = null, isDark = isWoodDark())
                Text(point.spoken, style = type.bodySmall)
            }
        }
    }

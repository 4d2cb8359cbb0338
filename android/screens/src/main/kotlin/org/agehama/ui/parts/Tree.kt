package org.agehama.ui.parts

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.agehama.app.Icon
import org.agehama.app.Item
import org.agehama.app.Stone
import org.agehama.app.TreeNode
import org.agehama.ui.theme.StonePicture
import org.agehama.ui.theme.colors
import org.agehama.ui.theme.type

private val Cell = 48.dp

/** Numbered stones on their lines. A dotted end says that more follows. */
@Composable
internal fun Tree(tree: Item.Tree) {
    val rows = tree.nodes.maxOf { it.row.toInt() } + 1
    val ink = colors.outline
    val frame = Modifier.fillMaxWidth().wrapContentWidth().size(Cell * tree.columns.toInt(), Cell * rows)
    Box(frame.clipToBounds().semantics { contentDescription = tree.label }) {
        Canvas(Modifier.matchParentSize()) {
            val cell = Cell.toPx()
            val width = 2.dp.toPx()
            val dots = PathEffect.dashPathEffect(floatArrayOf(width, width))
            for (node in tree.nodes) {
                val centre = Offset(node.column.toInt() + 0.5f, node.row.toInt() + 0.5f) * cell
                node.rise?.toInt()?.let { rise ->
                    val bend = centre - Offset(cell, if (rise > 0) cell else 0f)
                    drawLine(ink, centre - Offset(cell, cell * rise), bend, width)
                    drawLine(ink, bend, centre, width)
                }
                if (node.goesOn) {
                    val way = if (node.column + 1u == tree.columns) Offset(cell, 0f) else Offset(cell, cell) * 0.5f
                    drawLine(ink, centre, centre + way, width, pathEffect = dots)
                }
            }
        }
        tree.nodes.forEach { key(it.button.id) { Node(it) } }
    }
}

@Composable
private fun Node(node: TreeNode) {
    val button = node.button
    val ring = if (button.isSelected) colors.secondary else Color.Transparent
    Box(
        Modifier
            .offset(Cell * node.column.toInt(), Cell * node.row.toInt())
            .size(Cell)
            .testTag(button.id)
            .clip(CircleShape)
            .clickable(role = Role.Button, onClick = button.press())
            .semantics {
                contentDescription = button.label
                selected = button.isSelected
            }
            .padding(4.dp)
            .border(3.dp, ring, CircleShape),
        Alignment.Center,
    ) {
        val stone = button.icon?.let { if (it == Icon.BLACK_STONE) Stone.BLACK else Stone.WHITE }
        if (stone == null) {
            Spacer(Modifier.size(14.dp).background(colors.outline, CircleShape))
        } else {
            StonePicture(stone, Modifier.size(30.dp))
            val size = with(LocalDensity.current) { 11.dp.toSp() }
            Text(
                node.text,
                Modifier.clearAndSetSemantics {
                },
                if (stone == Stone.BLACK) Color.White else Color.Black,
                fontSize = size,
                style = type.labelMedium,
            )
        }
        if (node.hasNote) {
            Spacer(Modifier.offset(11.dp, (-11).dp).size(9.dp).background(colors.error, CircleShape))
        }
    }
}

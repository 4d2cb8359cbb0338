package org.agehama.ui.board

import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.requiredSize
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.unit.dp
import org.agehama.Vertex
import org.agehama.app.artPoints
import org.agehama.board.GoBoard
import org.agehama.board.Region

/** The middle of a board, seen from close by and a little turned, in a frame of any shape. */
@Composable
internal fun Art(modifier: Modifier) =
    BoxWithConstraints(modifier.shadow(4.dp, RoundedCornerShape(24.dp)), Alignment.Center) {
        val diagram = remember { diagramOf(19, artPoints()).copy(region = Region(Vertex(4, 4), 11)) }
        val step = maxOf(maxWidth / 7.2f, maxHeight / 6.5f)
        val frame = Modifier.requiredSize(step * 11.3f).rotate(-11f).offset(step * -0.3f)
        GoBoard(diagram, frame, speech = null, isDark = isWoodDark())
    }

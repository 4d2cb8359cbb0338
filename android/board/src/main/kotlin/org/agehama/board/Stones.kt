package org.agehama.board

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.unit.dp
import org.agehama.Player

// Every stone is drawn at this radius and scaled, so that all share the same three shaders.
private const val RADIUS = 100f
private val Light = Offset(-36f, -42f)
private val ShadowCentre = Offset(7f, 11f)

private val Slate = Brush.radialGradient(
    0f to Color(0xFF6B6C70),
    0.35f to Color(0xFF2E2F32),
    1f to Color(0xFF0B0B0C),
    center = Light,
    radius = 135f,
)

private val Shell = Brush.radialGradient(
    0f to Color.White,
    0.55f to Color(0xFFF4F1E9),
    1f to Color(0xFFC4BFB2),
    center = Light,
    radius = 160f,
)

private val Shadow = Brush.radialGradient(
    0.72f to Color(0x80241300),
    1f to Color(0x00241300),
    center = ShadowCentre,
    radius = 116f,
)

internal val Player.color get() = if (this == Player.BLACK) Color(0xFF141415) else Color(0xFFFDFCF8)

internal val Player.contrast get() = (if (this == Player.BLACK) Player.WHITE else Player.BLACK).color

/** Draws around the origin, with 100 standing for [radius]. */
internal inline fun DrawScope.around(centre: Offset, radius: Float, draw: DrawScope.() -> Unit) = withTransform(
    {
        translate(centre.x, centre.y)
        scale(radius / 100, radius / 100, Offset.Zero)
    },
    draw,
)

internal fun DrawScope.drawShadow(centre: Offset, radius: Float) =
    around(centre, radius) { drawCircle(Shadow, 116f, ShadowCentre) }

internal fun DrawScope.drawStone(stone: Player, centre: Offset, radius: Float, alpha: Float = 1f) =
    around(centre, radius) { drawCircle(if (stone == Player.BLACK) Slate else Shell, RADIUS, Offset.Zero, alpha) }

/** One stone, as large as [modifier] makes it. It has an edge, so that it shows on any background. */
@Composable
fun GoStone(player: Player, modifier: Modifier = Modifier) = Canvas(modifier) {
    drawStone(player, center, size.minDimension / 2)
    drawCircle(Color(0x998D8372), style = Stroke(0.8.dp.toPx()))
}

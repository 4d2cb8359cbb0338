package org.agehama.desktop

import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.toAwtImage
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.v2.runSkikoComposeUiTest
import org.agehama.Board
import org.agehama.Vertex
import org.agehama.board.Diagram
import org.agehama.board.GoBoard
import org.agehama.board.Marker
import org.agehama.board.Region
import org.agehama.parseVertex
import kotlin.test.Test
import kotlin.test.assertEquals

/** The view as an embedder uses it. */
@OptIn(ExperimentalTestApi::class)
class GoBoardTest {
    private fun at(name: String) = parseVertex(name, 9)

    @Test
    fun `a cropped board shows its corner with labels and weights, and takes taps there`() =
        runSkikoComposeUiTest(Size(300f, 300f)) {
            val diagram = Diagram(
                Board(9, listOf("E3", "F3").map(::at), listOf("G3", "G2").map(::at)),
                labels = mapOf("F3" to "1", "G3" to "128", "G4" to "A", "F2" to "−2.5", "H2" to "0").mapKeys {
                    at(it.key)
                },
                weights = mapOf(at("F2") to 0.4f, at("H2") to 1f, at("H1") to 0.1f),
                region = Region(at("D1"), 6),
            )
            val taps = mutableListOf<Vertex>()
            setContent { GoBoard(diagram, isDark = false) { taps += it } }
            assertApproved("crop", captureToImage().toAwtImage())
            onNodeWithContentDescription("C6, empty").assertDoesNotExist()
            for (point in listOf("D6, empty", "F3, black, 1")) {
                onNodeWithContentDescription(point).performTouchInput { click() }
            }
            assertEquals(listOf(at("D6"), at("F3")), taps)
        }

    @Test
    fun `whatever lies off the board is left out`() = runSkikoComposeUiTest(Size(300f, 300f)) {
        val far = Vertex(40, -3)
        val diagram = Diagram(
            Board(2, listOf(far), emptyList()),
            mapOf(far to Marker.DEAD),
            ownership = listOf(1f),
            region = Region(far, 99),
        )
        setContent { GoBoard(diagram) }
        onNodeWithContentDescription("A2, empty, Black's").assertExists()
    }

    @Test
    fun `a region leaves a line to spare, and never cuts off the last one`() {
        assertEquals(Region(at("A1"), 4), Region.around(listOf(at("C3")), 9))
        assertEquals(Region(at("D4"), 3), Region.around(listOf(at("E5")), 9))
    }
}

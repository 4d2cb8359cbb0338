import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.runtime.Composable
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.toAwtImage
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SkikoComposeUiTest
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isEnabled
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.v2.runSkikoComposeUiTest
import org.agehama.Network
import org.agehama.RecordFile
import java.io.File
import javax.imageio.ImageIO
import kotlin.test.Test
import kotlin.test.assertContains

/** Uses each example, and leaves a picture of it in `build`. */
@OptIn(ExperimentalTestApi::class)
class ExamplesTest {
    private fun show(name: String, example: @Composable ColumnScope.() -> Unit, use: SkikoComposeUiTest.() -> Unit) =
        runSkikoComposeUiTest(Size(460f, 660f)) {
            setContent { Page(example) }
            use()
            ImageIO.write(captureToImage().toAwtImage(), "png", File("build/$name.png"))
        }

    private fun SkikoComposeUiTest.has(wanted: SemanticsMatcher) = onAllNodes(wanted).fetchSemanticsNodes().isNotEmpty()

    private fun SkikoComposeUiTest.await(wanted: SemanticsMatcher) =
        waitUntil(wanted.description, 60_000) { has(wanted) }.let { onNode(wanted) }

    private fun SkikoComposeUiTest.sees(words: String) = await(hasText(words, substring = true))

    private fun SkikoComposeUiTest.tap(words: String) =
        await(hasContentDescription(words, substring = true) or hasText(words)).performTouchInput { click() }

    @Test
    fun `the client disputes a count, and shows the server's new one`() {
        val server = Server()
        show("client", { Client(server) }) {
            sees("The server counts W+12.5. Tap B5 to dispute it.")
            tap("B5, white")
            sees("The server counts B+6.5. We agree.")
        }
    }

    @Test
    fun `the analysis board adds a variation and searches it`() {
        val record = RecordFile("(;SZ[9];B[ee]C[The centre.];W[cc])".toByteArray()).record(0)
        val network = Network.embedded()
        show("analysis", { AnalysisBoard(record, network, visits = 100) }) {
            tap("Forward")
            sees("The centre.")
            tap("E5, black")
            sees("E5 is occupied")
            tap("G3,")
            sees("100 visits")
            assertContains(record.toSgf(), "W[gg]")
        }
    }

    @Test
    fun `the trainer's hints solve its problem`() = show("trainer", { Trainer() }) {
        val hint = hasText("Hint") and isEnabled()
        while (!has(hasText("Solved."))) {
            tap("Hint")
            tap(", hint")
            await(hint or hasText("Solved."))
        }
    }
}

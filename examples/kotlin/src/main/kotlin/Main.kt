import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.WindowState
import androidx.compose.ui.window.singleWindowApplication
import org.agehama.Network
import org.agehama.RecordFile
import java.io.File
import kotlin.system.exitProcess

fun main(arguments: Array<String>) = when (arguments.firstOrNull()) {
    "client" -> Server().let { server -> window { Client(server) } }

    "analysis" -> {
        val record = RecordFile(
            arguments.getOrNull(1)?.let { File(it).readBytes() } ?: "(;SZ[9])".toByteArray(),
        ).record(0)
        val network = arguments.getOrNull(2)?.let(Network::fromPath) ?: Network.embedded()
        window { AnalysisBoard(record, network) }
    }

    "trainer" -> window { Trainer() }

    else -> {
        System.err.println("arguments: client | analysis [RECORD [NETWORK]] | trainer")
        exitProcess(2)
    }
}

private fun window(content: @Composable ColumnScope.() -> Unit) =
    singleWindowApplication(WindowState(width = 460.dp, height = 660.dp), title = "Agehama") { Page(content) }

@Composable
fun Page(content: @Composable ColumnScope.() -> Unit) = Surface(Modifier.fillMaxSize()) {
    Column(Modifier.padding(12.dp), Arrangement.spacedBy(8.dp), content = content)
}

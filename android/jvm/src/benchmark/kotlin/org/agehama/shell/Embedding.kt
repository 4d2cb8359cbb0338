package org.agehama.shell

import kotlinx.coroutines.flow.last
import kotlinx.coroutines.runBlocking
import org.agehama.Game
import org.agehama.Limits
import org.agehama.Network
import org.agehama.RecordFile
import org.agehama.Search
import org.agehama.Setup
import org.agehama.analyses
import java.io.File

private const val VISITS = 400

internal fun listing() {
    val file = File("examples/game.sgf").readText().repeat(1000).toByteArray()
    // This loads the library, which is timed with the first screen.
    Game(Setup(9)).close()
    val times = List(11) { milliseconds { RecordFile(file).use { check(it.list().size == 1000) } } }
    report("Listing 1,000 games, first time", times.take(1))
    report("Listing 1,000 games, later", times.drop(1))
}

/** The same search by turns from Kotlin, as a flow, and from a Rust program. */
internal fun searching() {
    val path = System.getenv("AGEHAMA_NETWORK") ?: "core/network/agehama.bin.gz"
    val network = Network.fromPath(path)
    val peer = "cargo run -q --locked --profile phone -p agehama-ffi --example search".split(" ") + path + "$VISITS"
    val (kotlin, rust) = List(11) {
        val own = Search(network, seed = 0).use { search ->
            milliseconds { runBlocking { search.analyses(Game(Setup(19)), Limits(VISITS)).last() } }
        }
        own to ProcessBuilder(peer).redirectError(
            ProcessBuilder.Redirect.INHERIT,
        ).start().inputStream.reader().readText().toDouble()
    }.unzip()
    report("$VISITS visits on 19x19 from Kotlin", kotlin)
    report("$VISITS visits on 19x19 from Rust", rust)
}

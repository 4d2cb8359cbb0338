package org.agehama.shell

import org.agehama.Cancel
import org.agehama.OwnershipProvider
import org.agehama.OwnershipRequest
import org.agehama.ProviderException
import org.agehama.app.Action
import java.io.File
import java.util.concurrent.locks.LockSupport
import kotlin.concurrent.thread

/** Takes the steps that tests/app/scripts.rs describes. */
class ScriptRunner(private val folder: File, provider: String) : AutoCloseable {
    private val provider = if (provider == "none") null else Host(provider)
    private var app: GoApp? = null
    private lateinit var newest: Job
    private lateinit var running: Pair<Job, Thread>

    /** Returns nothing for `start`. */
    fun take(step: String): Update? {
        val words = step.split(' ')
        if (step == "start") {
            running = newest to thread(block = newest::run)
            return null
        }
        val update = when (words[0]) {
            "finish" -> finish()
            "restart" -> restart().send(Action.Foreground(words[1], words[2]))
            else -> checkNotNull(app).send(action(words))
        }
        update.jobs.lastOrNull()?.let { newest = it }
        return update
    }

    override fun close() {
        app?.close()
    }

    private fun finish(): Update {
        val (job, thread) = running
        thread.join()
        return checkNotNull(app).finish(job)
    }

    private fun restart(): GoApp {
        close()
        return GoApp(folder.path, 1, provider).also { app = it }
    }
}

private fun action(words: List<String>) = when (words[0]) {
    "press" -> Action.Press(words[1])
    "tap" -> Action.Tap(words[1].toUInt())
    "long-press" -> Action.LongPress(words[1].toUInt())
    "stroke" -> Action.Stroke(words.drop(1).map(String::toUInt))
    "slide" -> Action.Slide(words[1].toUInt())
    "write" -> Action.Write(words[1], words[2])
    "back" -> Action.Back
    else -> error("unknown step: $words")
}

private class Host(private val kind: String) : OwnershipProvider {
    override fun ownership(request: OwnershipRequest, cancel: Cancel): List<Float> {
        if (kind == "throws") throw ProviderException.Failed("out of order")
        while (kind == "hangs") LockSupport.park()
        return List(request.board.size * request.board.size) { 1f }
    }
}

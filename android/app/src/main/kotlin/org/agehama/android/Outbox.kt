package org.agehama.android

import android.content.ContentResolver
import android.net.Uri
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import org.agehama.ui.Session
import java.io.File
import java.io.FileNotFoundException
import java.nio.file.Files
import java.nio.file.StandardCopyOption.REPLACE_EXISTING

/** Holds a file while the player chooses its place. The process may die meanwhile, so it waits under a fixed name. */
internal class Outbox(private val resolver: ContentResolver, private val waiting: File, private val session: Session) {
    suspend fun hold(file: File) {
        withContext(Dispatchers.IO) { Files.move(file.toPath(), waiting.toPath(), REPLACE_EXISTING) }
    }

    /** Null stands for a picker that was cancelled. */
    fun deliver(uri: Uri?) {
        session.isFetching = true
        session.scope.launch {
            session.attempt {
                withContext(Dispatchers.IO) {
                    if (uri != null) copyTo(uri)
                    waiting.delete()
                }
            }
            session.isFetching = false
        }
    }

    private fun copyTo(uri: Uri) = waiting.inputStream().use { input ->
        // Without "t", what is left of a longer file that is being replaced would spoil this one.
        (resolver.openOutputStream(uri, "wt") ?: throw FileNotFoundException("$uri")).use(input::copyTo)
    }
}

package org.agehama.ui.parts

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import kotlinx.coroutines.delay
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

/** What a screen reader is told, one thing after another. */
internal class Announcer {
    private val turn = Mutex()
    var speech by mutableStateOf("")
        private set

    suspend fun say(text: String) = turn.withLock {
        // A live region speaks only when it changes, and the same refusal must be heard twice.
        speech = if (speech == text) "$text\u00a0" else text
        // Compose reports changes every 100 ms, so words that were replaced sooner would never be spoken.
        delay(200)
    }
}

/** Android 16 deprecates announcements in favour of live regions. */
@Composable
internal fun LiveRegion(announcer: Announcer, modifier: Modifier) = Spacer(
    modifier.size(1.dp).semantics {
        liveRegion = LiveRegionMode.Polite
        if (announcer.speech.isNotEmpty()) contentDescription = announcer.speech
    },
)

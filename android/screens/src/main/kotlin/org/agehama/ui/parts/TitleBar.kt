package org.agehama.ui.parts

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.agehama.app.Action
import org.agehama.app.Header
import org.agehama.app.Screen
import org.agehama.ui.LocalSend
import org.agehama.ui.theme.Glyph
import org.agehama.ui.theme.LimitedFontScale
import org.agehama.ui.theme.Picture
import org.agehama.ui.theme.colors
import org.agehama.ui.theme.type

@Composable
internal fun TitleBar(screen: Screen) = LimitedFontScale {
    val send = LocalSend.current
    val page = screen.header
    Column(Modifier.padding(top = if (page == null) 0.dp else 4.dp)) {
        Row(Modifier.heightIn(min = 52.dp).padding(horizontal = 4.dp), verticalAlignment = Alignment.CenterVertically) {
            screen.back?.let { PictureButton("back", it, true, { send(Action.Back) }) { Picture(Glyph.BACK) } }
            Column(Modifier.weight(1f).padding(horizontal = 4.dp)) {
                Line(screen.title, type.headlineSmall, Modifier.semantics(mergeDescendants = true) { heading() })
                page?.let { Line(it.label, type.labelMedium, color = colors.onSurfaceVariant) }
            }
            screen.menu.forEach { key(it.id) { PictureButton(it) } }
        }
        page?.let { PageDashes(it) }
    }
}

@Composable
private fun PageDashes(page: Header) =
    Row(Modifier.padding(start = 16.dp, top = 4.dp, end = 16.dp, bottom = 4.dp), Arrangement.spacedBy(3.dp)) {
        for (number in 1u..page.total) {
            val color = if (number <= page.number) colors.secondary else colors.outlineVariant
            Spacer(Modifier.weight(1f).height(3.dp).background(color, CircleShape))
        }
    }

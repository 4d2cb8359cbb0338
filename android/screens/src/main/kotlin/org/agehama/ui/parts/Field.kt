package org.agehama.ui.parts

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.input.KeyboardCapitalization
import org.agehama.app.Action
import org.agehama.app.Item
import org.agehama.ui.LocalSend

/** One of many lines is what its screen is for, so it calls up the keyboard. */
@Composable
internal fun Field(field: Item.Field) {
    val send = LocalSend.current
    val focus = remember { FocusRequester() }
    val capitals = if (field.isMultiline) KeyboardCapitalization.Sentences else KeyboardCapitalization.None
    OutlinedTextField(
        value = field.text,
        onValueChange = { send(Action.Write(field.id, it)) },
        modifier = Modifier.fillMaxWidth().focusRequester(focus).testTag(field.id),
        label = { Text(field.label) },
        keyboardOptions = KeyboardOptions(capitals),
        singleLine = !field.isMultiline,
        minLines = if (field.isMultiline) 5 else 1,
        shape = ControlShape,
    )
    LaunchedEffect(field.id) { if (field.isMultiline) focus.requestFocus() }
}

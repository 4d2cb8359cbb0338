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
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import org.agehama.app.Action
import org.agehama.app.FieldKind
import org.agehama.app.Item
import org.agehama.ui.LocalSend

@Composable
internal fun Field(field: Item.Field) {
    val send = LocalSend.current
    val focus = remember { FocusRequester() }
    val (lines, keyboard) = when (field.kind) {
        FieldKind.LINE -> 1 to KeyboardOptions(imeAction = ImeAction.Next)
        FieldKind.NUMBER -> 1 to KeyboardOptions(keyboardType = KeyboardType.Decimal)
        FieldKind.LINES -> 3 to KeyboardOptions(KeyboardCapitalization.Sentences)
        FieldKind.PAGE -> 5 to KeyboardOptions(KeyboardCapitalization.Sentences)
    }
    OutlinedTextField(
        value = field.text,
        onValueChange = { send(Action.Write(field.id, it)) },
        modifier = Modifier.fillMaxWidth().focusRequester(focus).testTag(field.id),
        label = { Text(field.label) },
        keyboardOptions = keyboard,
        singleLine = lines == 1,
        minLines = lines,
        shape = ControlShape,
    )
    LaunchedEffect(field.id) { if (field.kind == FieldKind.PAGE) focus.requestFocus() }
}

package org.agehama.ui.parts

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.relocation.BringIntoViewRequester
import androidx.compose.foundation.relocation.bringIntoViewRequester
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalWindowInfo
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.agehama.app.Action
import org.agehama.app.FieldKind
import org.agehama.app.Item
import org.agehama.ui.LocalSend

/** Whether a page of this height is what a keyboard has left of the window. */
@Composable
internal fun isAboveKeyboard(height: Dp) =
    with(LocalDensity.current) { height.toPx() } < 0.7f * LocalWindowInfo.current.containerSize.height

/** Above a keyboard, the bars may leave a field no room. They come back when it closes. */
@Composable
internal fun hasRoomForBars(height: Dp) = height > 280.dp || !isAboveKeyboard(height)

@Composable
internal fun Field(field: Item.Field) {
    val send = LocalSend.current
    val focus = remember { FocusRequester() }
    val view = remember { BringIntoViewRequester() }
    var isFocused by remember { mutableStateOf(false) }
    val (lines, keyboard) = when (field.kind) {
        FieldKind.LINE -> 1 to KeyboardOptions(imeAction = ImeAction.Next)
        FieldKind.NUMBER -> 1 to KeyboardOptions(keyboardType = KeyboardType.Decimal)
        FieldKind.LINES -> 3 to KeyboardOptions(KeyboardCapitalization.Sentences)
        FieldKind.PAGE -> 5 to KeyboardOptions(KeyboardCapitalization.Sentences)
    }
    OutlinedTextField(
        value = field.text,
        onValueChange = { send(Action.Write(field.id, it)) },
        modifier = Modifier
            .fillMaxWidth()
            .bringIntoViewRequester(view)
            .onFocusChanged { isFocused = it.isFocused }
            .focusRequester(focus)
            .testTag(field.id),
        label = { Text(field.label) },
        keyboardOptions = keyboard,
        singleLine = lines == 1,
        minLines = lines,
        shape = ControlShape,
    )
    LaunchedEffect(field.id) { if (field.kind == FieldKind.PAGE) focus.requestFocus() }
    // A keyboard changes the layout, and with it what lies above the field.
    LaunchedEffect(isFocused, LocalScroll.current?.viewportSize) { if (isFocused) view.bringIntoView() }
}

package org.agehama.ui

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.test.performTouchInput
import org.agehama.app.Item
import org.agehama.app.ScreenKind
import org.agehama.app.Tone
import java.io.File
import kotlin.test.assertEquals

/** Visits every screen, checks that no label is cut, and leaves a picture of it in `build/screenshots/NAME`. */
class Tour(private val player: Player, name: String) {
    private val folder = File(System.getProperty("screenshots"), name).apply { mkdirs() }
    private val seen = mutableSetOf<ScreenKind>()

    fun walk() = with(player) {
        visitMenus()
        visitLessons()
        visitGame()
        visitProblems()
        visitRanks()
        assertEquals(ScreenKind.entries.toSet(), seen)
    }

    private fun Player.shoot(title: String) {
        seen += screen.kind
        photograph(folder.resolve("$title.png"))
        assertEquals(emptyList(), cutLabels(), title)
    }

    private fun Player.visitMenus() {
        press("settings")
        shoot("settings")
        ui.onNodeWithTag("restore").performScrollTo()
        shoot("backup")
        press("network")
        shoot("dialog")
        press("cancel about")
        shoot("about")
        press("licence-0")
        shoot("licence")
        goHome()
        shoot("home")
        press("games")
        shoot("no-games")
        press("back new-game")
        shoot("new-game")
        press("size-19 side-both start")
        tap("Q16 Q16 D4 D4 Q4")
        point("C6").performTouchInput {
            down(center + Offset(60f, 0f))
            moveTo(center)
        }
        shoot("aiming")
        point("C6").performTouchInput { cancel() }
        goHome()
        press("editor")
        tap("A2 B1 C3 D4")
        press("brush-white")
        tap("A1 E5")
        shoot("editor")
        press("back")
    }

    private fun Player.visitLessons() {
        press("learn continue-course")
        shoot("welcome")
        press("next next next next")
        shoot("diagram")
        press("next next")
        tap("D3")
        shoot("lesson")
        press("back")
        shoot("course")
        press("lesson-practice next")
        shoot("practice")
        press("back lesson-ladder")
        while (screen.buttons.none { it.id == "hint" }) press("next")
        press("hint")
        shoot("exercise")
        goHome()
    }

    private fun Player.visitGame() {
        import("seki.sgf")
        study()
        press("last-move count-here")
        shoot("seki")
        tap("C8")
        press("confirm")
        shoot("dispute")
        goHome()
        import("game.sgf")
        slide(44)
        shoot("replay")
        press("last-move count-here")
        shoot("counting")
        press("try-out")
        tap(screen.board!!.points.first { it.stone != null }.spoken.takeWhile(Char::isLetterOrDigit))
        shoot("try-out")
        press("back-to-count confirm")
        shoot("result")
        press("done")
        slide(44)
        press("play-from-here hint")
        shoot("play")
        press("estimate")
        shoot("estimate")
        goHome()
        shoot("continue")
        press("games")
        shoot("games")
    }

    /** From a replay, and back to it. */
    private fun Player.study() {
        press("review")
        shoot("review")
        assertEquals(emptyList(), screen.items.filter { it is Item.Paragraph && it.tone == Tone.WARNING })
        press("punishment")
        shoot("punishment")
        press("done")
        ui.onNodeWithTag("review-again").performScrollTo()
        shoot("summary")
        press("retry-black")
        shoot("retry")
        press("answer")
        shoot("answer")
        press("back back")
        slide(6)
        tap("A1 J9")
        press("edit comment")
        ui.onNodeWithTag("comment").performTextInput("Too small.")
        shoot("comment")
        press("keep-comment tool-triangle")
        tap("C3")
        press("tool-letter")
        tap("J5")
        shoot("edit")
        press("done analyse")
        shoot("analysis")
        press("analyse back-to-game")
    }

    private fun Player.visitProblems() {
        goHome()
        press("problems practise-kill")
        shoot("problem")
        press("hint")
        shoot("problem-hint")
        press("answer")
        shoot("problem-solution")
        goHome()
        import("problem.sgf")
        tap("B2")
        shoot("problem-wrong")
        press("back")
        shoot("collection")
        press("back")
        shoot("problems")
    }

    private fun Player.visitRanks() {
        goHome()
        press("your-rank level-10")
        shoot("claim")
        press("state-rank size-9 next-game")
        repeat(2) {
            if (it > 0) press("next-game")
            repeat(3) { tap(screen.board!!.points.first { point -> point.stone == null }.spoken.take(2)) }
            press("undo")
            shoot("rated-undo")
            press("cancel resign yes-resign")
        }
        shoot("rated-result")
        goHome()
        shoot("next-game")
        press("your-rank")
        shoot("rank")
        press("back new-game side-black level-10 clock-byo-yomi teaching")
        shoot("clocks")
        press("start")
        tap("A1")
        shoot("teaching")
    }

    private fun Player.goHome() {
        while (screen.back != null) press("back")
    }

    private fun Player.cutLabels() = ui
        .onAllNodes(
            SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult),
            useUnmergedTree = true,
        )
        .fetchSemanticsNodes()
        .flatMap { buildList { it.config[SemanticsActions.GetTextLayoutResult].action?.invoke(this) } }
        .filter { it.multiParagraph.didExceedMaxLines }
        .map { it.layoutInput.text.text }
}

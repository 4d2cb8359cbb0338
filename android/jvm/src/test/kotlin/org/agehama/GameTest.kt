package org.agehama

import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class GameTest {
    @Test
    fun aSetupHasDefaults() {
        val even = GameState(
            Board(
                9,
                emptyList(),
                emptyList(),
            ),
            Player.BLACK, GameStatus.PLAYING, null, 0, 0, "japanese", 6.5, 0,
        )
        assertEquals(even, Game(Setup(9)).state())
    }

    @Test
    fun errorsAreTyped() {
        val game = Game(Setup(9)).apply { play(4, 4) }
        val illegal = assertFailsWith<AgehamaException.IllegalMove> { game.play(4, 4) }
        assertEquals(Illegality.OCCUPIED to "E5 is occupied", illegal.reason to illegal.message)
        assertFailsWith<AgehamaException.InvalidArgument> { game.play(-1, 0) }
        assertEquals(2, assertFailsWith<AgehamaException.BadSgf> { readSgf("(;\n;B[e".toByteArray()) }.line)
        assertFailsWith<AgehamaException.BadNetwork> { Judge.withNetwork("examples/seki.sgf") }
        val cancelled = Cancel().apply { cancel() }
        assertFailsWith<AgehamaException.Cancelled> { Opponent(10).decide(game, cancelled) }
        assertEquals(listOf(Turn(Player.BLACK, Vertex(4, 4))), game.turns())
    }

    @Test
    fun movesPrintAsMoves() {
        assertEquals("[D4, pass, resign]", listOf("dp", "tt", "resign").map { parseMove(it, 19) }.toString())
        assertEquals("D4 dp", Vertex(3, 3).let { "$it ${it.toSgf(19)}" })
    }

    @Test
    fun aClosedArgumentThrows() {
        val game = Game(Setup(9))
        val opponent = Opponent(1)
        val closedGame = Game(Setup(9)).apply { close() }
        val closedCancel = Cancel().apply { close() }
        val closedJudge = Judge.builtin().apply { close() }
        assertFailsWith<IllegalStateException> { opponent.decide(game, closedCancel) }
        assertFailsWith<IllegalStateException> { opponent.hint(closedGame, Cancel()) }
        assertFailsWith<IllegalStateException> { Counting(closedGame) }
        assertFailsWith<IllegalStateException> { Counting(game).ask(closedJudge, Cancel()) }
    }

    @Test
    fun aWholeGameIsPlayedCountedAndSaved() {
        val game = Game(Setup(5))
        val opponent = Opponent(2, seed = 1)
        repeat(200) {
            if (game.state().status == GameStatus.PLAYING) {
                game.play(opponent.decide(game, Cancel()))
            }
        }
        assertEquals(GameStatus.PASSED, game.state().status)
        val counting = Counting(game)
        val record = readSgf(counting.toSgf(blackName = "本因坊 🀄").toByteArray())
        assertEquals(game.state(), record.game.state())
        assertEquals(counting.count().outcome.text to "本因坊 🀄", record.result to record.blackName)
    }

    @Test
    fun hintsAndEstimates() {
        val game = Game(Setup(9, handicap = 9))
        val opponent = Opponent(1)
        assertContains(game.legalVertices().map(Move::Play) + Move.Pass, opponent.hint(game, Cancel()))
        val estimate = opponent.estimate(game, Cancel())
        assertEquals(81, estimate.ownership.size)
        assertContains(20.0..90.0, estimate.blackLead)
    }
}

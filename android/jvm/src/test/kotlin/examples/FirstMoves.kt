import org.agehama.Game
import org.agehama.Move
import org.agehama.Setup
import org.agehama.parseMove

fun firstMoves(): String = Game(Setup(size = 9)).use { game ->
    game.play(parseMove("E5", 9)) // Black plays a stone.
    game.play(Move.Pass) // White passes.
    val state = game.state()
    "${state.board.black}, ${state.toMove} to move" // [E5], BLACK to move
}

import org.agehama.Game
import org.agehama.Move
import org.agehama.Opponent
import org.agehama.decide

suspend fun reply(opponent: Opponent, game: Game): Move {
    val move = opponent.decide(game) // It thinks on another thread, and stops if this coroutine is cancelled.
    game.play(move)
    return move
}

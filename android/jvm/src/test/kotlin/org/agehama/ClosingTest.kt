package org.agehama

import java.io.File
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.atomic.AtomicInteger
import kotlin.concurrent.thread
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Threads share one object of each type, and use, close and replace them at random. */
class ClosingTest {
    private val sgf = File("examples/seki.sgf").readBytes()
    private val problemId = problems().first().id
    private val shared = ConcurrentHashMap<Class<*>, AutoCloseable>()

    private inline fun <reified T> the() = shared.getValue(T::class.java) as T

    private val makers = listOf<() -> AutoCloseable>(
        { Cancel() },
        { Network.embedded() },
        { Game(Setup(5)) },
        { Counting(the<Game>()) },
        { Judge.using(the<Network>()) },
        { Opponent.using(the<Network>(), "20k") },
        { Search(the<Network>(), threads = 2) },
        { Solver(the<Network>()) },
        { RecordFile(sgf) },
        { the<RecordFile>().record(0) },
        { Reviewer(the<GameRecord>(), the<Network>(), evaluations = 50) },
        { Problem(problemId) },
    )

    /** It closes the search that is calling it. */
    private val listener = object : AnalysisListener {
        override fun onAnalysis(analysis: Analysis) = the<Search>().close()
    }

    private val calls: List<(Random) -> Any?> = listOf(
        { the<Cancel>().cancel() },
        { the<Network>().name() },
        { the<Game>().play(it.nextInt(5), it.nextInt(5)) },
        { Counting.restore(the<Counting>().save()).close() },
        { the<Counting>().ask(the<Judge>(), the<Cancel>()) },
        { the<Opponent>().decide(the<Game>(), the<Cancel>()) },
        {
            the<Search>().run(the<Game>(), Limits(visits = 30, reportSeconds = 0.001), the<Cancel>(), listener)
        },
        { the<Solver>().solve(the<Game>(), the<Cancel>(), area = listOf(Vertex(0, 0), Vertex(0, 1))) },
        { the<RecordFile>().list() },
        { the<GameRecord>().nodes() },
        { the<Reviewer>().step(the<Cancel>()) },
        { the<Problem>().run { solution(game(), the<Cancel>()) } },
    )

    private fun replace(maker: () -> AutoCloseable) = maker().let { shared.put(it.javaClass, it)?.close() }

    @Test
    fun closingAnythingAtAnyTimeOnlyMakesLaterCallsThrow() {
        makers.forEach(::replace)
        val (answered, refused) = List(2) { AtomicInteger() }
        val surprises = ConcurrentHashMap.newKeySet<String>()
        fun act(random: Random) = try {
            when (random.nextInt(10)) {
                0 -> shared.values.sortedBy { it.javaClass.name }.random(random).close()
                in 1..4 -> replace(makers.random(random))
                else -> calls.random(random)(random).also { answered.incrementAndGet() }
            }
        } catch (_: IllegalStateException) {
            refused.incrementAndGet()
        } catch (error: Throwable) {
            if (error !is AgehamaException) surprises += "$error" else Unit
        }
        List(4) { seed -> thread { Random(seed).let { random -> repeat(1000) { act(random) } } } }.forEach(Thread::join)
        println("$answered calls were answered, and $refused refused")
        assertEquals(emptySet(), surprises)
        assertTrue(answered.get() > 200 && refused.get() > 200)
    }
}

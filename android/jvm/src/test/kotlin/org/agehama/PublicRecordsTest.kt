package org.agehama

import org.junit.Assume.assumeNotNull
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals

/** This runs if `AGEHAMA_CASES` names the folder of the labelled cases, which are no part of the repository. */
class PublicRecordsTest {
    private fun RecordFile.properties() = list().indices.flatMap {
        record(it).nodes()
    }.flatMap { it.properties }

    /** The name of each value, found without the library. */
    private fun names(file: File): List<String> {
        // In Shift_JIS the second byte of a character may be that of a backslash.
        val encoding = charset(if ("nihon" in file.name) "windows-31j" else "ISO-8859-1")
        var name = ""
        return Regex("""([A-Za-z]*)\s*\[(?:\\.|[^\\\]]++)*+]""", RegexOption.DOT_MATCHES_ALL)
            .findAll(file.readText(encoding))
            .map { it.groupValues[1].filter(Char::isUpperCase).ifEmpty { name }.also { found -> name = found } }
            .toList()
    }

    @Test
    fun everyPropertyIsReadAndComesBack() {
        val folder = System.getenv("AGEHAMA_CASES").also { assumeNotNull(it) }
        val counts = File(folder, "sgf-public").listFiles()!!.filter { it.extension == "sgf" }.map { path ->
            val file = RecordFile(path.readBytes())
            val read = file.properties().flatMap { property -> property.values.map { property.name to it } }
            assertEquals(names(path).sorted(), read.map { it.first }.sorted(), path.name)
            val again = RecordFile(file.toSgf().toByteArray())

            // A written file names its own format and encoding, and spells the komi and a pass in one way.
            fun RecordFile.kept() = properties().filter { it.name !in listOf("CA", "FF", "GM", "KM") }
                .map { if (it.values == listOf("tt")) it.copy(values = listOf("")) else it }
            assertEquals(emptyList(), file.kept().zip(again.kept()).filter { it.first != it.second }, path.name)
            assertEquals(file.kept().size, again.kept().size, path.name)
            assertEquals(file.record(0).game().state(), again.record(0).game().state(), path.name)
            read.size
        }
        println("${counts.size} files, ${counts.sum()} values")
    }
}

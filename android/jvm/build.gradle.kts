// The bindings on a desktop JVM, with their tests and benchmarks against the real library.

plugins { kotlin("jvm") }

val repository: File = rootDir.parentFile
val generated = repository.resolve("bindings/out")
val benchmarks = sourceSets.create("benchmark")

kotlin.sourceSets.named("main") {
    kotlin.srcDirs(generated.resolve("kotlin"), repository.resolve("bindings/kotlin"))
}

dependencies {
    implementation(libs.jna)
    implementation(libs.coroutines)
    testImplementation(libs.kotlin.test)
    "benchmarkImplementation"(sourceSets.main.get().runtimeClasspath)
}

tasks.compileKotlin { dependsOn(":generateBindings") }

val recordedTaps: String? = System.getenv("AGEHAMA_TAPS")
val taps = recordedTaps ?: generated.resolve("taps").path

val recordTaps = tasks.register<Exec>("recordTaps") {
    description = "Has Rust record the scripts of taps, unless AGEHAMA_TAPS says where they are."
    enabled = recordedTaps == null
    workingDir = repository
    environment("AGEHAMA_TAPS", taps)
    commandLine("/usr/bin/env", "cargo", "test", "--locked", "--test", "app", "scripts::")
}

tasks.test {
    dependsOn(recordTaps)
    workingDir = repository
    inputs.files(taps)
    environment("AGEHAMA_TAPS", taps)
}

tasks.register<JavaExec>("benchmark") {
    description = "Times lists, searches, taps, the first screen and cancelling, and weighs the library."
    dependsOn(":buildOptimisedLibrary")
    classpath = benchmarks.runtimeClasspath
    mainClass = "org.agehama.shell.BenchmarkKt"
    workingDir = repository
    systemProperty("jna.library.path", generated.resolve("phone"))
}

tasks.check { dependsOn(benchmarks.classesTaskName) }

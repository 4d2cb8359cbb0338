// The screens in a window, and their tests against the real core.

plugins {
    kotlin("jvm")
    kotlin("plugin.compose")
    application
}

kotlin.sourceSets {
    named("main") { kotlin.srcDirs("../board/src/main/kotlin", "../screens/src/main/kotlin") }
    named("test") { kotlin.srcDir("../screens/src/testFixtures/kotlin") }
}

val networks = file("../../bindings/out/network")

distributions.main { contents.from(networks) { into("lib") } }

// Every distribution has these scripts.
tasks.startScripts { dependsOn(":requireNetwork") }

val system = if ("Mac" in System.getProperty("os.name")) "macos" else "linux"
val processor = if (System.getProperty("os.arch") == "aarch64") "arm64" else "x64"

dependencies {
    implementation(project(":jvm"))
    implementation(
        "org.jetbrains.compose.desktop:desktop-jvm-$system-$processor:${libs.versions.desktop.get()}",
    )
    implementation(libs.bundles.desktop)
    testImplementation(libs.bundles.desktop.test)
}

application.mainClass = "org.agehama.desktop.MainKt"

tasks.named<JavaExec>("run") {
    dependsOn(":fetchNetwork")
    systemProperty("agehama.networks", networks)
    workingDir = rootDir.parentFile
    systemProperty("jna.library.path", workingDir.resolve("bindings/out/dev"))
}

tasks.test {
    dependsOn(":fetchNetwork")
    systemProperty("agehama.networks", networks)
    inputs.files("approved")
    systemProperty("java.awt.headless", true)
    // Much of their time goes to waiting for the computer's pause.
    maxParallelForks = 2
}

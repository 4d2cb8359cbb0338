// A project of its own, which knows Agehama only by its Maven coordinates. See docs/embedding.md.

plugins {
    kotlin("jvm") version "2.4.21"
    kotlin("plugin.compose") version "2.4.21"
    application
}

repositories {
    exclusiveContent {
        forRepository { mavenLocal() }
        filter { includeGroup("org.agehama") }
    }
    mavenCentral()
    if (providers.gradleProperty("useGoogleRepository").getOrElse("true").toBoolean()) google()
}

val system = if ("Mac" in System.getProperty("os.name")) "macos" else "linux"
val processor = if (System.getProperty("os.arch") == "aarch64") "arm64" else "x64"

dependencies {
    implementation("org.agehama:agehama-board-jvm:+")
    implementation("org.jetbrains.compose.desktop:desktop-jvm-$system-$processor:1.12.2")
    implementation("org.jetbrains.compose.material3:material3:1.9.0")
    testImplementation("org.jetbrains.compose.ui:ui-test:1.12.2")
    testImplementation(kotlin("test-junit"))
}

application.mainClass = "MainKt"

tasks.test {
    systemProperty("java.awt.headless", true)
    testLogging.exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
}

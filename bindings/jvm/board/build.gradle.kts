// The board view for Compose on a desktop.

plugins {
    kotlin("jvm")
    kotlin("plugin.compose") version libs.versions.kotlin
    `maven-publish`
}

group = rootProject.group
version = rootProject.version

kotlin.sourceSets.named("main") { kotlin.srcDir("../../../android/board/src/main/kotlin") }

dependencies {
    api(project(":"))
    api(libs.desktop.foundation)
}

tasks.jar { metaInf { from("../../../LICENSE") } }

publishing.publications.register<MavenPublication>("jvm") { from(components["java"]) }

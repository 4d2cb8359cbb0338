// The embedders' package for a desktop or a server: the bindings, and this machine's native library.

buildscript {
    repositories { mavenCentral() }
    dependencies { classpath(libs.jna) }
}

plugins {
    kotlin("jvm") version libs.versions.kotlin
    `maven-publish`
}

val profile = providers.gradleProperty("profile").getOrElse("phone")

group = "org.agehama"
version = file("../../Cargo.toml").readLines().first { it.startsWith("version") }.split('"')[1]

kotlin.sourceSets.named("main") { kotlin.srcDirs("../out/kotlin/library", "../kotlin") }

dependencies {
    api(libs.jna)
    api(libs.coroutines)
}

val generateBindings = tasks.register<Exec>("generateBindings") { commandLine(file("../generate.sh")) }
val buildLibrary = tasks.register<Exec>("buildLibrary") { commandLine(file("../build.sh"), profile) }

tasks.compileKotlin { dependsOn(generateBindings) }

tasks.jar {
    dependsOn(buildLibrary)
    // JNA unpacks it from there.
    from("../out/$profile") { into(com.sun.jna.Platform.RESOURCE_PREFIX) }
    metaInf { from("../../LICENSE", "../../core/app/text/licences.txt") }
}

publishing.publications.register<MavenPublication>("jvm") { from(components["java"]) }

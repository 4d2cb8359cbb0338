// The AAR of the board view, for embedders and for our own app. `bindings/jvm` builds the same source for desktops.

plugins {
    id("com.android.library")
    kotlin("plugin.compose")
    `maven-publish`
}

base.archivesName = "agehama-board"

android {
    namespace = "org.agehama.board"
    compileSdk = libs.versions.android.compile.get().toInt()
    defaultConfig.minSdk = libs.versions.android.min.get().toInt()
    buildFeatures.compose = true
    publishing.singleVariant("release") { withSourcesJar() }
}

dependencies {
    api(project(":library"))
    api(libs.android.foundation)
}

publishing.publications.register<MavenPublication>("release") {
    artifactId = "agehama-board"
    afterEvaluate { from(components["release"]) }
}

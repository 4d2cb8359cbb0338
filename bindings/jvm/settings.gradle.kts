pluginManagement { repositories { mavenCentral() } }

rootProject.name = "agehama-jvm"

include(":agehama-board-jvm")
project(":agehama-board-jvm").projectDir = file("board")

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        // Compose needs a few of Google's artifacts, which some mirrors of Maven Central serve too.
        if (providers.gradleProperty("useGoogleRepository").getOrElse("true").toBoolean()) google()
    }
    versionCatalogs.create("libs") { from(files("../../android/gradle/libs.versions.toml")) }
}

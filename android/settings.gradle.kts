rootProject.name = "agehama"

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        if (providers.gradleProperty("useGoogleRepository").get().toBoolean()) google()
    }
}

include(":jvm", ":desktop")

// The desktop window needs no Android SDK. Android Studio writes local.properties.
if (System.getenv("ANDROID_HOME") != null ||
    file("local.properties").exists()
) {
    include(":library", ":board", ":app")
}

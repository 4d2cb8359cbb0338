// The AAR for embedders: the bindings, the native libraries and the rules for R8.

plugins {
    id("com.android.library")
    `maven-publish`
}

val withoutCore = providers.gradleProperty("withoutCore").isPresent
val oldestAndroid = libs.versions.android.min.get()

base.archivesName = if (withoutCore) "agehama-without-core" else "agehama"

android {
    namespace = "org.agehama"
    compileSdk = libs.versions.android.compile.get().toInt()
    ndkVersion = libs.versions.android.ndk.get()
    defaultConfig {
        minSdk = oldestAndroid.toInt()
        consumerProguardFiles("consumer-rules.pro")
    }
    sourceSets.named("main") {
        kotlin.directories +=
            listOf("../../bindings/out/kotlin/library", "../../bindings/kotlin")
    }
    publishing.singleVariant("release") { withSourcesJar() }
}

dependencies {
    api(variantOf(libs.jna) { artifactType("aar") })
    api(libs.coroutines)
}

tasks.preBuild { dependsOn(":generateBindings") }

abstract class CargoNdk : Exec() {
    @get:OutputDirectory
    abstract val libraries: DirectoryProperty

    @get:Internal
    abstract val ndk: DirectoryProperty

    override fun exec() {
        environment("ANDROID_NDK_HOME", ndk.get().asFile)
        args("--output-dir", libraries.get().asFile)
        args("build", "--locked", "--package", "agehama-native", "--profile", "phone")
        super.exec()
    }
}

if (!withoutCore) {
    val buildCore = tasks.register<CargoNdk>("buildCore") {
        description = "Builds the native library for each ABI. Since r28, the NDK aligns it for 16 KB pages."
        // Cargo knows what has changed.
        outputs.upToDateWhen { false }
        ndk = androidComponents.sdkComponents.ndkDirectory
        workingDir = rootDir.parentFile
        // The build strips the library itself, and keeps its symbols apart.
        environment("CARGO_PROFILE_PHONE_STRIP", "debuginfo")
        commandLine("/usr/bin/env", "cargo", "ndk", "--platform", oldestAndroid)
        providers.gradleProperty("abis").get().split(",").forEach { args("--target", it) }
    }
    androidComponents.onVariants {
        it.sources.jniLibs?.addGeneratedSourceDirectory(buildCore, CargoNdk::libraries)
    }
}

publishing.publications.register<MavenPublication>("release") {
    artifactId = "agehama"
    afterEvaluate { from(components["release"]) }
}

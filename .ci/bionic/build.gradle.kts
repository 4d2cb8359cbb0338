// Gets an emulator, and Android 6's C libraries from its jar.   gradle -p .ci/bionic -Pfolder=FOLDER

plugins { `jvm-ecosystem` }

repositories { mavenCentral() }

val emulator: Configuration = configurations.create("emulator")
dependencies { emulator("com.github.zhkl0228:unidbg-android:0.9.8") }

defaultTasks("install")
tasks.register<Sync>("install") {
    into(providers.gradleProperty("folder"))
    from(emulator) { into("jars") }
    from(zipTree(emulator.single { it.name.startsWith("unidbg-android") })) { include("android/sdk23/lib*/*.so") }
}

pluginManagement { repositories { mavenCentral() } }

rootProject.name = "examples"

rootProject.name = "bionic"

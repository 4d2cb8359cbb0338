// swift-tools-version: 6.0
// Our own app's module, and all the tests. It depends on the embedders' package as they would.

import PackageDescription

let library = ["Agehama", "AgehamaBoard", "AgehamaDrawing"].map {
    Target.Dependency.product(name: $0, package: "Agehama")
}

let package = Package(
    name: "AgehamaApp",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "AgehamaApp", targets: ["AgehamaApp"])],
    dependencies: [.package(name: "Agehama", path: "..")],
    targets: [
        .systemLibrary(name: "AgehamaAppFFI"),
        .target(name: "AgehamaApp", dependencies: ["AgehamaAppFFI"] + library),
        .testTarget(name: "AgehamaTests", dependencies: [library[0]]),
        .testTarget(name: "AgehamaBoardTests", dependencies: library),
        .testTarget(name: "AgehamaAppTests", dependencies: ["AgehamaApp"]),
    ]
)

// swift-tools-version: 6.0
// A package of its own, which knows Agehama only by a git URL. See docs/embedding.md.

import PackageDescription

let agehama: Package.Dependency =
    if let url = Context.environment["AGEHAMA_URL"], let revision = Context.environment["AGEHAMA_REVISION"] {
        .package(url: url, revision: revision)
    } else {
        .package(name: "agehama", path: "../..")
    }

let package = Package(
    name: "Examples",
    platforms: [.macOS(.v12)],
    dependencies: [agehama],
    targets: [.target(name: "TextBoard", dependencies: [.product(name: "Agehama", package: "agehama")])]
        + ["client", "analysis", "trainer"].map { .executableTarget(name: $0, dependencies: ["TextBoard"]) }
)

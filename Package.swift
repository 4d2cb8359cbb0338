// swift-tools-version: 6.0
// The package for embedders. It is at the root because a git dependency must be; its tests are in ios/.

import PackageDescription

let package = Package(
    name: "Agehama",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: [
        .library(name: "Agehama", targets: ["Agehama"]),
        .library(name: "AgehamaBoard", targets: ["AgehamaBoard"]),
        // What the board shares with the charts of our own app. It changes with them.
        .library(name: "AgehamaDrawing", targets: ["AgehamaDrawing"]),
    ],
    targets: [
        .systemLibrary(name: "AgehamaFFI", path: "ios/Library/AgehamaFFI"),
        .target(
            name: "Agehama", dependencies: ["AgehamaFFI"], path: "ios/Library/Agehama",
            resources: [.copy("PrivacyInfo.xcprivacy")]),
        .target(name: "AgehamaDrawing", dependencies: ["Agehama"], path: "ios/Library/AgehamaDrawing"),
        .target(name: "AgehamaBoard", dependencies: ["Agehama", "AgehamaDrawing"], path: "ios/Library/AgehamaBoard"),
    ]
)

import Foundation

/// The standard network, as a file in the app's bundle.
final class BundledNetwork: PackedNetwork {
    private let file: URL

    init(_ file: URL) {
        self.file = file
    }

    func locate() throws -> PackedFile {
        .whole(path: file.path)
    }
}

// An error prints as its sentence, which is also its `localizedDescription`.

extension AgehamaError: CustomStringConvertible {
    public var description: String {
        switch self {
        case .InvalidArgument(let detail), .IllegalMove(_, let detail), .Refused(_, let detail),
            .BadSgf(_, let detail), .BadNetwork(let detail), .Other(let detail):
            detail
        case .Cancelled: "cancelled"
        }
    }
}

extension ProviderError: CustomStringConvertible {
    public var description: String {
        switch self {
        case .Failed(let reason): reason
        }
    }
}

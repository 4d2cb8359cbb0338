/// Runs a call that blocks, so that it holds none of the few threads that tasks share.
func onThread<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async -> Result<Value, any Error> {
    do {
        return .success(try await cancellably { _ in try work() })
    } catch {
        return .failure(error)
    }
}

extension Job {
    /// Runs it off the main thread, reports its progress, and lets its pause pass.
    @MainActor
    func perform(report: @escaping @MainActor (Double) -> Void) async {
        let earliest = ContinuousClock.now + .milliseconds(pauseMillis())
        let watch = Task {
            while (try? await Task.sleep(for: .milliseconds(100))) != nil { report(Double(progress())) }
        }
        _ = await onThread { self.run() }
        watch.cancel()
        try? await Task.sleep(until: earliest, clock: .continuous)
    }
}

// The one type of file that the app names.

public enum UTType: Sendable { case data }

"""QA Arena: score a test suite by the bugs it catches.

Its command and its HTTP API are public. Of its Python names, only `history.FlakyTestDetector` and
`history.TestResultAggregator` are. All others are private, and may change in any release.
"""

__version__ = "0.1.0"

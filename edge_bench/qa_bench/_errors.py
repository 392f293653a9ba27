"""A fault of the device fails a test. A fault of the bench says nothing about the device."""


class BenchFault(Exception):
    """The test could not be carried out, and ends in an error."""


class DeviceSilent(AssertionError):
    """The device did not answer, or did not say what was expected, in time."""


class DeviceCrashed(AssertionError):
    """A panic, a brown-out, a watchdog or a reboot that nobody asked for."""

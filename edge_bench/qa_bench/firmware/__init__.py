"""Reference firmware for an escape room's prop, in MicroPython for the ESP32-S3.

MicroPython ignores annotations and has no `typing`, so names from there are quoted.
"""

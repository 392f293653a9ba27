"""Reads the files that people send: reports of tests and of coverage, and matrices."""

"""Runs in the project's interpreter, which may not have QA Arena installed.

So it imports only the standard library and pytest 7 or later, and keeps to Python 3.9.
"""

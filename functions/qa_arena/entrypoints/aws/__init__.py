"""Where the code starts on AWS: a module for each Lambda function, and the grading task."""

import gc

# A cold start makes many objects and little garbage. By default a tenth of it goes on searching.
gc.set_threshold(50_000)

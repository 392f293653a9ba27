"""What is slow to make is made once in a run, and all test processes share it."""

import hashlib
import os
import pickle
import shutil

from filelock import FileLock

folder = None  # the run's own: `conftest.py` sets it. With none, no value is kept.


def made(name, make):
    """The folder that `make` has filled."""
    with FileLock(folder / f"{name}.lock"):
        if not (done := folder / f"{name}.done").exists():
            shutil.rmtree(folder / name, ignore_errors=True)
            make(folder / name)
            done.touch()
    return folder / name


def computed(key, compute):
    """A copy of what `compute` gave. Two processes may both compute it: neither waits."""
    if folder is None:
        return compute()
    file = folder / f"{hashlib.sha256(ascii(key).encode()).hexdigest()}.pickle"
    if not file.exists():
        partial = file.with_suffix(f".{os.getpid()}")
        partial.write_bytes(pickle.dumps(compute()))
        partial.replace(file)
    return pickle.loads(file.read_bytes())

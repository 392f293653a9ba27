import subprocess
import sys
import threading

import psutil
import pytest

from qa_arena.judge._engine.meter import _look_at
from tests.judge.sandbox.cells import eventually

MISNAMED = """
import time
open("/proc/self/comm", "w").write(") R 1 (")
while time.process_time() < 0.1: pass
print(flush=True)
input()
"""


def test_it_reads_what_psutil_reads_whatever_a_process_calls_itself():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", MISNAMED], **pipes) as child:
        child.stdout.readline()
        process = psutil.Process(child.pid)
        assert eventually(lambda: process.status() == "sleeping")
        assert _look_at(child.pid) == (pytest.approx(sum(process.cpu_times()[:2])), False)
        child.communicate(b"\n")
    assert _look_at(child.pid) is None
    assert _look_at(threading.get_native_id())[1]

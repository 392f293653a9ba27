"""The slow way, which the judge has to agree with: a fresh pytest beside each buggy file.

Each is a fork of an interpreter that has imported pytest and done nothing else. As a program, this
file is that interpreter. It shares no code with the judge.
"""

import gc
import json
import os
import resource
import runpy
import signal
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

ENVIRONMENT = {
    "PATH": os.defpath,
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", ""),
}
_MEMORY_BYTES = 1 << 30
_GOLDEN_CPU_SECONDS = 60
_WALL_SECONDS = 300


class Oracle:
    def __init__(self):
        # Hypothesis takes seconds to build these, and they depend on no test.
        self._unicode_tables = tempfile.TemporaryDirectory()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        self._process = subprocess.Popen([sys.executable, "-P", __file__], env=ENVIRONMENT, **pipes)

    def close(self):
        self._process.communicate()
        self._unicode_tables.cleanup()

    def outcomes(self, suite, target, bugs, plugins=()):
        """Each bug's outcome by its id, in the judge's words. A hang is a failure."""
        passed, seconds = self._run(suite, target, target.source, plugins, _GOLDEN_CPU_SECONDS)
        assert passed, "it fails on the golden code"
        found = {}
        for bug in bugs:
            passed, _ = self._run(suite, target, bug.apply(target.source), plugins, 1 + 4 * seconds)
            found[bug.id] = "survived" if passed else "killed"
        return found

    def _run(self, suite, target, source, plugins, cpu_seconds):
        """Whether the suite passes with `source` in the target's place, and its CPU time."""
        files = {
            **target.data,
            **suite.files,
            **{module.file: module.source.encode() for module in target.neighbours.values()},
            target.file: source.encode(),
        }
        arguments = ["-xq", "--tb=no", "-pno:cacheprovider", suite.main]
        arguments += [f"-p{plugin}" for plugin in plugins]
        with tempfile.TemporaryDirectory() as folder:
            for name, content in files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(content)
            if any(b"hypothesis" in content for content in suite.files.values()):
                Path(folder, ".hypothesis").mkdir()
                Path(folder, ".hypothesis/unicode_data").symlink_to(self._unicode_tables.name)
            print(json.dumps([folder, arguments, cpu_seconds]), file=self._process.stdin)
            return json.loads(self._process.stdout.readline())


def _serve():
    import_module("pytest")
    for plugin in import_module("_pytest.config").default_plugins:
        import_module(f"_pytest.{plugin}")
    gc.freeze()  # the collector would touch, and so copy, every page in every fork
    for request in sys.stdin:
        if (child := os.fork()) == 0:
            _become_pytest(*json.loads(request))
        _, status, usage = os.wait4(child, 0)
        print(json.dumps([status == 0, usage.ru_utime + usage.ru_stime]), flush=True)


def _become_pytest(folder, arguments, cpu_seconds):
    """As `python -m pytest` in that folder. It never returns."""
    os.chdir(folder)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    signal.alarm(_WALL_SECONDS)
    if any(path.stem in sys.modules for path in Path().iterdir()):
        # A file here takes the place of a module that is already imported.
        os.execv(sys.executable, [sys.executable, "-m", "pytest", *arguments])
    sys.path.insert(0, folder)
    sys.argv[1:] = arguments
    runpy.run_module("pytest", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _serve()

"""A reader's machine: the files that the docs speak of, a shell, and what it keeps running."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
from datetime import date
from pathlib import Path

import httpx
import openpyxl

from qa_arena.sheets._demo import serving
from tests import shell
from tests.arena import PASSWORD, ok
from tests.entrypoints.doubling import eventually
from tests.loopback import free_port

from .pages import ROOT

_SHOP = ROOT / "functions/qa_arena/sheets/_demo/shop"
_CART = ROOT / "examples/cart"
_KEEPS_RUNNING = re.compile(r"qa-arena (serve|demo)|make (run|demo)|qa-bench (run|simulate|mcp)")
# What a reader copies from an earlier answer.
_PLACEHOLDERS = {
    "SUBMISSION": r"qa-arena hint (\w+)",
    "BUG": r"Bug (\d+)",
    "ASSESSMENT": r"\b([0-9a-f]{32})\b",
}
_FINISHED = "-- finished with "


class Desk(contextlib.ExitStack):
    def __init__(self, folder, **settings):
        super().__init__()
        self.folder, self.printed = folder, ""
        _lay_out(folder)
        self._port = free_port()
        self._server = f"http://127.0.0.1:{self._port}"
        self._addresses = {
            "http://127.0.0.1:8000": self._server,
            "https://arena.example.com": self._server,
            "http://localhost:3000": self.enter_context(serving("shop", ())),
        }
        variables = shell.environment(HOME=str(folder), QA_ARENA_WORKERS="1", **settings)
        variables["PATH"] = f"{Path(sys.executable).parent}:{variables['PATH']}"
        variables["AWS_EC2_METADATA_DISABLED"] = "true"
        variables["GITHUB_STEP_SUMMARY"] = "summary.md"
        variables["QA_ARENA_TIME_LIMIT"] = "600"  # a busy machine is no failure
        self._shell = subprocess.Popen(
            ["bash", "-o", "pipefail"],
            cwd=folder,
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        self.callback(self._end)

    def type(self, text):
        """Gives the exit code and the output. What keeps running has 0, once it has started."""
        text = self._filled_in(text)
        hosts = re.findall(r"://([^/:\s]+)", text)
        assert set(hosts) <= {"127.0.0.1"}, f"mark its block with what it needs: {text}"
        text = text.replace("$CI_SECRET", "$(qa-arena token create --role admin --data ./arena)")
        return self._start(text) if _KEEPS_RUNNING.search(text) else self._run(text)

    def _filled_in(self, text):
        for written, real in self._addresses.items():
            text = text.replace(written, real)
        text = text.replace("2030-03-01", f"{date.today().year + 2}-03-01")
        for word, pattern in _PLACEHOLDERS.items():
            if re.search(rf" {word}\b", text):
                text = text.replace(f" {word}", f" {re.search(pattern, self.printed)[1]}")
        return text

    def _run(self, text):
        answers = f"<<< $'kim\\n{PASSWORD}'" if "qa-arena login" in text else "< /dev/null"
        print(f"{{ {text}\n}} {answers}; echo {_FINISHED}$?", file=self._shell.stdin, flush=True)
        output = ""
        while _FINISHED not in output:
            output += (line := self._shell.stdout.readline())
            assert line, f"the shell has ended: {output}"
        output, _, code = output.partition(_FINISHED)
        self.printed += output
        return int(code), output

    def _start(self, text):
        is_a_server = not text.startswith("qa-bench")
        if "make " in text:  # the pages are built already
            text = text.replace("make ", f"make --silent --directory {ROOT} --old-file web ")
            text += f" ARGS=--port={self._port}"
        elif is_a_server:
            text += f" --port={self._port}"
        log = self.folder / f".started-{len(self.printed)}"
        written = self.folder / text.partition(">> ")[2] if ">> " in text else log
        before = written.read_text() if written.exists() else ""
        self._run(f"{{ {text}; echo {_FINISHED}$?; }} > {log} 2>&1 &")
        eventually(lambda: log.exists() and (log.read_text() or written.read_text() != before))
        self.printed += (output := log.read_text()) + text
        if _FINISHED in output:
            return "an early end", output
        if link := re.search(r"/setup#(\S+)", output):
            account = {"username": "kim", "email": "kim@example.com", "password": PASSWORD}
            with httpx.Client(base_url=self._server, timeout=120, trust_env=False) as browser:
                ok(browser.post("/api/v1/auth/sign-up", json=account | {"code": link[1]}), 201)
        return 0, output

    def _end(self):
        os.killpg(self._shell.pid, signal.SIGTERM)
        self._shell.communicate()


def _lay_out(folder):
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copytree(ROOT / "examples/scenario", folder, dirs_exist_ok=True)
    cart, tests = (_CART / "cart.py").read_text(), (_CART / "test_cart.py").read_text()
    files = {
        "test_mine.py": (ROOT / "examples/test_shipping_fee.py").read_text(),
        "cart.py": cart,
        "old_cart.py": cart.replace("= 400", "= 300"),
        "test_cart.py": tests,
        "src/shop/__init__.py": "",
        "src/shop/cart.py": cart,
        "tests/test_cart.py": tests.replace("from cart", "from shop.cart"),
        "pytest.ini": "[pytest]\npythonpath = src\ntestpaths = tests\n",
        # `qa-bench init` keeps it, and so lists no board that is plugged into this machine.
        "bench.toml": "format = 1\n[suites.checks]\n",
        "accounts.yaml": (_SHOP / "accounts.yaml").read_text(),
    }
    shell.write(folder, files)
    (folder / ".venv").symlink_to(sys.prefix)
    book = openpyxl.Workbook()
    book.active.append(["ID", "Title", "Steps", "Expected result"])
    book.active.append(
        ["TC-1", "Gone", "Go to /products/wool-blanket", '"Add to cart" is disabled']
    )
    book.active.append(["TC-12", "Looks", "Go to /products", "The page looks tidy"])
    book.create_sheet("Login").append(["ID", "Steps", "Expected result", "What happens"])
    book["Login"].append(["L-1", "Go to /login", *['"Username" is shown'] * 2])
    book.save(folder / "cases.xlsx")

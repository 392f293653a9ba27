"""QA Arena as people install it: outside the checkout, with none of the development tools."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.served import Served
from tests.shell import environment

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def uv(*arguments, **variables):
    subprocess.run([UV, "--quiet", *arguments], check=True, env=os.environ | variables)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Gives a function that runs the installed commands, which `Served` then uses too."""

    def into_a_new_venv(source, **variables):
        commands = tmp_path / "venv/bin"
        uv("venv", "--python", sys.executable, commands.parent)
        pinned = ("--constraint", ROOT / "requirements-dev.txt", "--no-verify-hashes")
        uv("pip", "install", "--python", commands / "python", *pinned, source, **variables)
        monkeypatch.setattr("tests.served.COMMAND", commands / "qa-arena")
        monkeypatch.chdir(tmp_path)

        def run(name, *arguments):
            line = [commands / name, *arguments]
            return subprocess.run(line, env=environment(), capture_output=True, text=True)

        return run

    return into_a_new_venv


def grades(run):
    done = run(
        "qa-arena", "grade", ROOT / "examples/test_shipping_fee.py", "--problem=shipping-fee"
    )
    assert "Score" in done.stdout, done.stderr


def test_a_wheel_grades_serves_the_web_app_and_checks_a_device(install, tmp_path):
    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    run = install(*tmp_path.glob("*.whl"))
    grades(run)
    with Served(tmp_path / "data", workers=1) as served, served.client() as client:
        assert "<script" in client.get("/").text
        assert len(client.get("/api/v1/problems?page_size=100").json()["items"]) > 40
    assert run("qa-bench", "check", "--simulate", "--only", "E2E-02").returncode == 0
    missing = run("qa-arena", "sheet", "demo")
    assert (missing.returncode, "qa-arena[sheets]" in missing.stderr) == (3, True)


@pytest.mark.wide
def test_from_git_with_no_node_it_serves_the_api_and_says_how_to_get_the_pages(install, tmp_path):
    (programs := tmp_path / "programs").mkdir()
    for name in ("git", "basename", "sed", "uname"):  # all that git's own scripts call
        (programs / name).symlink_to(shutil.which(name))
    grades(install(f"qa-arena @ git+{ROOT.as_uri()}", PATH=str(programs)))
    with Served(tmp_path / "data", workers=1) as served, served.client() as client:
        assert client.get("/api/v1/health").json()["status"] == "ok"
        assert "Install Node.js" in served.banner
        assert "Install Node.js" in client.get("/").text

import hashlib
import json
import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import psutil
import pytest

import qa_bench
from qa_arena.judge import BadInput
from qa_bench import BenchFault, DeviceCrashed
from qa_bench._config import DeviceConfig
from qa_bench._desk import opened
from qa_bench._simulator import FAULTS, simulated

COMMAND = str(Path(sys.executable).with_name("qa-bench"))


def esptool(config, *arguments):
    command = [sys.executable, "-m", "esptool", "--port", config.serial, *config.esptool]
    done = subprocess.run([*command, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("loader", "writing"), [([], []), (["--no-stub"], ["--no-compress"])])
def test_esptool_reads_back_what_it_wrote(tmp_path, loader, writing):
    image, dump = tmp_path / "image.bin", tmp_path / "dump.bin"
    image.write_bytes(content := bytes(range(256)) * 20 + b"odd")
    with simulated() as simulation:
        config = simulation.config
        esptool(config, *loader, "write-flash", *writing, "0x10000", image)
        esptool(config, *loader, "read-flash", "0xffff", str(len(content) + 2), dump)
    assert dump.read_bytes() == b"\xff" + content + b"\xff"


@pytest.mark.parametrize("way", ["flash", "update"])
def test_an_image_shows_in_the_status_and_brings_its_faults(tmp_path, way):
    image = tmp_path / "image.bin"
    image.write_text("version 2\nfaults: brownout, unheard_of\n")
    with simulated() as simulation, opened({"board": simulation.config}, image) as devices:
        board = devices["board"]
        assert board.command("audio play /audio/a.mp3")
        getattr(board, way)()
        assert (
            board.http("status").json()["image"] == hashlib.sha256(image.read_bytes()).hexdigest()
        )
        with pytest.raises(DeviceCrashed, match="brownout"):
            board.command("audio play /audio/a.mp3")
        assert board.command("status")["step"] == "STEP_U_SON_PROTO"


def test_a_reset_through_esptool_starts_the_firmware_anew():
    with simulated() as simulation:
        config = simulation.config.model_copy(update={"reset": "esptool"})
        with opened({"board": config}) as devices:
            assert devices["board"].command("transition UNLOCK_COFFRE")
            devices["board"].reset()
            assert devices["board"].command("status")["step"] == "STEP_U_SON_PROTO"


def test_unplugging_takes_the_pty_the_port_and_the_process():
    before = set(psutil.Process().children())
    with simulated() as simulation, opened({"board": simulation.config}) as devices:
        [firmware] = set(psutil.Process().children()) - before
        simulation.kill()
        assert not firmware.is_running()
        with pytest.raises(BenchFault):
            devices["board"].command("status")
        with pytest.raises(httpx.ConnectError):
            httpx.get(simulation.config.url, trust_env=False)


def test_a_modem_is_driven_by_the_same_api():
    with simulated(profile="at") as simulation, opened({"modem": simulation.config}) as devices:
        modem = devices["modem"]
        assert "+SYSRAM:148408" in modem.command("heap")
        assert not modem.command("AT+NOTHING")
        assert modem.command("AT+CWMODE?").lines == ["+CWMODE:1", "OK"]
        assert modem.expect("WIFI DISCONNECT")
        modem.reset()
        assert modem.command("ATE0")
        assert modem.command("status").lines == ["OK"]


def test_each_edit_fits_one_place_in_the_firmware():
    folder = Path(qa_bench.__file__).with_name("firmware")
    edits = {name: fault for name, fault in FAULTS.items() if fault.file}
    counts = {
        name: (folder / one.file).read_text().count(one.before) for name, one in edits.items()
    }
    assert counts == dict.fromkeys(edits, 1)


def test_all_the_faults_can_be_on_at_once():
    with simulated(FAULTS) as simulation, opened({"board": simulation.config}) as devices:
        assert int(devices["board"].command("status")["heap"]) < 200_000


@pytest.mark.parametrize(
    ("options", "trouble", "words"),
    [
        ({"faults": ["leek"]}, BadInput, "no fault leek"),
        ({"profile": "modbus"}, BadInput, "not modbus"),
        ({"profile": "at", "faults": ["leak"]}, BadInput, "reference firmware alone"),
        ({"micropython": "/no/such/program"}, BadInput, "is no program"),
        ({"micropython": "false"}, BenchFault, "did not boot"),
    ],
)
def test_what_cannot_be_simulated_is_explained(options, trouble, words):
    with pytest.raises(trouble, match=words), simulated(**options):
        pass


def test_the_command_prints_a_table_that_reaches_it_and_leaves_nothing_behind(tmp_path):
    variables = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([COMMAND, "simulate"], stdout=subprocess.PIPE, env=variables) as running:
        try:
            table = tomllib.loads(running.stdout.read1().decode())["devices"]["simulated"]
            with opened({"board": DeviceConfig.of(**table)}) as devices:
                assert devices["board"].command("status")
                assert devices["board"].http("status")
            [firmware] = psutil.Process(running.pid).children()
        finally:
            running.send_signal(signal.SIGTERM)
    assert not firmware.is_running()
    assert [*tmp_path.iterdir()] == []


def test_the_command_lists_the_faults():
    names = json.loads(subprocess.check_output([COMMAND, "faults", "--json"]))
    assert {"leak", "hang", "skip_auth", "wrong_transition"} < set(names)
    assert len(names) >= 12

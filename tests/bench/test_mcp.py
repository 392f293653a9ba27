"""`qa-bench mcp` as a process, called by the SDK's own client."""

import asyncio
import contextlib
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import httpx2
import pytest
import tomli_w
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from typer.testing import CliRunner

from qa_bench._cli import build_app
from qa_bench._simulator import simulated
from tests.shell import environment

COMMAND = str(Path(sys.executable).with_name("qa-bench"))
TOKEN = "a-token-for-this-test"
CLIENT = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        sound, weak, loose = (
            stack.enter_context(simulated(faults)) for faults in ([], ["brownout"], [])
        )

        def table(simulation, *keys):
            config = simulation.config
            return {"token": config.secret} | config.model_dump(include={"url", *keys})

        devices = {
            "room": table(sound),
            "shut": table(sound) | {"allow": ["console"]},
            "weak": table(weak, "serial"),
            "wired": {"serial": loose.config.serial},
        }
        file = tmp_path_factory.mktemp("mcp") / "bench.toml"
        file.write_text(tomli_w.dumps({"devices": devices}))
        line = [COMMAND, "mcp", "--transport", "http", "--port", "0", "--config", file]
        variables = environment(QA_BENCH_MCP_TOKEN=TOKEN)
        server = subprocess.Popen(line, env=variables, stderr=subprocess.PIPE, text=True)
        stack.enter_context(server)
        stack.callback(server.terminate)
        yield server.stderr.readline().split()[-1]


def calling(url, *calls):
    async def connect():
        async with (
            httpx2.AsyncClient(headers=CLIENT, timeout=60, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            return await asyncio.gather(*(client.call_tool(*call) for call in calls))

    return asyncio.run(connect())


def on(device, tool, **arguments):
    return tool, {"device_id": device, **arguments}


def status(url):
    return calling(url, on("room", "device_status"))[0].structured_content


@pytest.mark.matrix("INT-09")
def test_over_stdio_the_five_tools_are_listed_and_work():
    async def connect():
        server = StdioServerParameters(
            command=COMMAND, args=["mcp", "--simulate"], env=environment()
        )
        async with Client(server) as client:
            event = on(
                "device", "scenario_advance", event_type="unlock", event_name="UNLOCK_COFFRE"
            )
            return (await client.list_tools()).tools, await client.call_tool(*event)

    tools, result = asyncio.run(connect())
    assert {tool.name: [*tool.input_schema["properties"]] for tool in tools} == {
        "device_status": ["device_id"],
        "scenario_advance": ["device_id", "event_type", "event_name", "target"],
        "audio_play": ["device_id", "src", "vol", "loop", "action"],
        "led_set": ["device_id", "zone", "color", "pattern", "bright"],
        "puzzle_set_state": ["device_id", "id", "state", "effects"],
    }
    assert result.structured_content == {"step": "STEP_COFFRE_OPEN"}


@pytest.mark.matrix("INT-10")
def test_over_http_calls_made_at_once_all_reach_the_device(url):
    results = calling(
        url,
        on("room", "puzzle_set_state", puzzle_id="CHEST", state="unlocked", effects=False),
        on("room", "led_set", zone="alert", color="#FF0000", brightness=0),
        on("room", "audio_play", src="/audio/hint_01.mp3", vol=100, loop=True),
    )
    assert [result.is_error for result in results] == [False] * 3
    state = status(url)
    assert state["puzzles"] == {"CHEST": "unlocked"}
    assert state["leds"]["alert"] == {"color": "#FF0000", "pattern": "solid", "bright": 0}
    assert state["audio"] == {"state": "playing", "src": "/audio/hint_01.mp3"}


def test_each_trouble_is_a_tool_error_that_says_what_it_was(url):
    light = {"zone": "ambient", "color": "#00FF00"}
    troubles = [
        (on("room", "led_set", **light, bright=256), "bright"),
        (on("room", "led_set", **light, bright=True), "bright"),
        (on("room", "led_set", **light, brigth=9), "brigth"),
        (on("room", "led_set", zone="roof", color="#00FF00"), "zone"),
        (("led_set", light), "device_id"),
        (on("room", "audio_play"), "give src"),
        (on("hall", "led_set", **light), "There are: room, shut"),
        (on("shut", "led_set", **light), "does not allow `http`"),
        (on("wired", "led_set", **light), "has no URL"),
        (on("room", "scenario_advance", event_type="button", event_name="NO"), "refused: HTTP 409"),
        (on("weak", "audio_play", src="/audio/hint_01.mp3"), "crashed (brownout)"),
    ]
    results = calling(url, *(call for call, _ in troubles))
    for result, (_, words) in zip(results, troubles, strict=True):
        assert result.is_error
        assert words in result.content[0].text
    assert status(url)["leds"]["ambient"]["color"] == "#000000"


@pytest.mark.matrix("SEC-13")
def test_a_request_with_a_wrong_token_or_from_a_foreign_page_does_nothing(url):
    name, arguments = on("room", "puzzle_set_state", id="DOOR", state="unlocked")
    call = {"name": name, "arguments": arguments}
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    wrong = ["Bearer", f"Bearer {TOKEN[:-1]}", f"Bearer {TOKEN}x", TOKEN, "Bearer é".encode()]
    with httpx.Client(trust_env=False) as http:
        for headers in [{}, *({"Authorization": given} for given in wrong)]:
            answer = http.post(url, json=request, headers=headers)
            assert (answer.status_code, answer.headers["www-authenticate"][:6]) == (401, "Bearer")
        foreign = CLIENT | {"Origin": "http://pages.example"}
        assert http.post(url, json=request, headers=foreign).status_code == 403
    assert url.startswith("http://127.0.0.1:")
    assert "DOOR" not in status(url)["puzzles"]


def start(*options, token=TOKEN):
    line = ["mcp", "--transport", "http", "--serial", "loop://", *options]
    result = CliRunner().invoke(build_app("mcp"), line, env={"QA_BENCH_MCP_TOKEN": token})
    return result.exit_code, result.stderr


@pytest.mark.parametrize("token", [None, "short"])
def test_http_does_not_start_without_a_good_token(token):
    code, said = start(token=token)
    assert (code, "Set QA_BENCH_MCP_TOKEN" in said) == (2, True)


def test_a_port_that_is_taken_is_said_so():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, said = start("--port", str(taken.getsockname()[1]))
    assert (code, "Cannot listen on 127.0.0.1" in said) == (3, True)


def test_without_the_sdk_it_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    code, said = start()
    assert (code, "pip install 'qa-arena[bench]'" in said) == (3, True)

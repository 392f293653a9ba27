"""The device behind an MCP server on loopback, called by the SDK's own client."""

import asyncio
import importlib.util
import secrets
from collections.abc import Awaitable, Callable, Iterator
from operator import methodcaller
from typing import TYPE_CHECKING, TypeVar

import httpx
import pytest

from qa_bench import Device

if TYPE_CHECKING:
    from mcp import Client

pytestmark = pytest.mark.needs("http")

T = TypeVar("T")

TOKEN = secrets.token_hex(16)
TOOLS = {"device_status", "scenario_advance", "audio_play", "led_set", "puzzle_set_state"}


@pytest.fixture
def url(device: Device) -> Iterator[str]:
    if not importlib.util.find_spec("mcp"):
        pytest.skip("needs the MCP SDK: pip install 'qa-arena[bench]'")
    from qa_bench._mcp import served

    with served({device.name: device}, TOKEN) as address:
        yield address


def as_a_client(url: str, deed: Callable[["Client"], Awaitable[T]]) -> T:
    import httpx2
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    async def connect() -> T:
        headers = {"Authorization": f"Bearer {TOKEN}"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=30, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            return await deed(client)

    return asyncio.run(connect())


@pytest.mark.matrix("INT-09")
@pytest.mark.priority("P0")
def test_the_server_lists_every_tool(url: str) -> None:
    tools = as_a_client(url, lambda client: client.list_tools()).tools
    assert {tool.name for tool in tools} == TOOLS
    assert all("device_id" in tool.input_schema["required"] for tool in tools)


@pytest.mark.matrix("INT-10")
@pytest.mark.priority("P1")
def test_a_tool_call_sets_a_puzzles_state(device: Device, url: str) -> None:
    puzzle = device.variables.get("puzzle", "PUZZLE_COFFRE")
    for state in ("locked", "reset"):  # to unlock it could move a real latch
        arguments = {"device_id": device.name, "id": puzzle, "state": state, "effects": False}
        result = as_a_client(url, methodcaller("call_tool", "puzzle_set_state", arguments))
        assert not result.is_error, result.content
        assert result.structured_content.get("state", state) == state


@pytest.mark.matrix("SEC-13")
@pytest.mark.priority("P0")
def test_a_tool_call_needs_the_token(device: Device, url: str) -> None:
    call = {"name": "device_status", "arguments": {"device_id": device.name}}
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    with httpx.Client(trust_env=False) as http:
        for given in ("", "Bearer", f"Bearer {TOKEN[:-1]}", f"Bearer {TOKEN}0", f"Basic {TOKEN}"):
            headers = {"Authorization": given} if given else {}
            assert http.post(url, json=request, headers=headers).status_code == 401
    result = as_a_client(url, methodcaller("call_tool", **call))
    assert not result.is_error, result.content

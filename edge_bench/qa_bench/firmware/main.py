"""Starts the console, the server and the clock."""

import asyncio

from . import board
from .console import PROMPT, Console
from .guard import Guard
from .prop import Prop, log
from .server import Server

_TICK_SECONDS = 0.025
_REJOIN_MS = 10_000


async def _read_console(console: Console) -> None:
    while True:
        console.take(await board.read_serial())


async def _keep_time(prop: Prop) -> None:
    """The watchdog is fed from here, so that whatever blocks the loop restarts the board."""
    while True:
        board.feed_watchdog()
        prop.tick()
        await asyncio.sleep(_TICK_SECONDS)


async def _stay_on_wifi() -> None:
    address, next_try = "", 0
    while True:
        previous, address = address, board.wifi_address()
        if address != previous:
            log("wifi", f"joined as {address}" if address else "disconnected")
            next_try = 0
        if not address and board.now_ms() >= next_try:
            board.join_wifi()
            next_try = board.now_ms() + _REJOIN_MS
        await asyncio.sleep(0.5)


async def _run() -> None:
    prop = Prop()
    guard = Guard(board.setting("digest"), board.setting("origins").split())
    host, port = board.HTTP_ADDRESS
    await asyncio.start_server(Server(prop, guard).serve, host, port)
    wifi = asyncio.create_task(_stay_on_wifi())
    # Whoever waits for READY will call the API next. With no network, the console still starts.
    while not board.wifi_address() and board.now_ms() < _REJOIN_MS:
        await asyncio.sleep(0.1)
    board.write_serial(f"READY port={port}\r\n{PROMPT}")
    board.confirm_boot()
    await asyncio.gather(_read_console(Console(prop)), _keep_time(prop), wifi)


def run() -> None:
    try:
        asyncio.run(_run())
    except Exception as error:
        board.panic(error)

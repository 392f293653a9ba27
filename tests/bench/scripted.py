"""A device behind a real pty that says what a test tells it to, however odd."""

import os
import select
import threading
import time
import tty

from qa_bench._config import DeviceConfig

PANIC = b"Guru Meditation Error: Core 1 panic'ed (LoadProhibited)\r\nBacktrace: 0x4200\r\n"
BOOT = b"ESP-ROM:esp32s3\r\nrst:0xc (RTC_SW_CPU_RST),boot:0x8\r\n\xff\xfeREADY v1\r\n> "


class Scripted:
    """`script` gives each command's answer in pieces: bytes to write, or seconds to wait."""

    def __init__(self, link, script=None, *, echo=True):
        self.link, self.echo, self.heard = link, echo, []
        self.script = {"status": [b"OK step=A heap=245000\r\n> "], **(script or {})}
        self._thread = None
        self.plug_in()

    def config(self, **fields):
        return DeviceConfig.of(**{"serial": str(self.link), "reset": "command", **fields})

    def plug_in(self):
        if self._thread:  # which may still be unplugging it
            self._thread.join()
        self.master, self.slave = os.openpty()
        tty.setraw(self.slave)
        # By a link, since the number of a closed pty soon belongs to another test's.
        self.link.symlink_to(os.ttyname(self.slave))
        self._thread = threading.Thread(target=self._answer, daemon=True)
        self._is_plugged_in = True
        self._thread.start()

    def unplug(self):
        if self._is_plugged_in:
            self._is_plugged_in = False
            self.link.unlink()
            if threading.current_thread() is not self._thread:
                self._thread.join()
            os.close(self.master)
            os.close(self.slave)

    def say(self, data):
        os.write(self.master, data)

    def _answer(self):
        pending = b""
        while self._is_plugged_in:
            if select.select([self.master], [], [], 0.02)[0]:
                *lines, pending = (pending + os.read(self.master, 4096)).split(b"\r\n")
                for line in lines:
                    self._carry_out(line)

    def _carry_out(self, line):
        self.heard.append(line.decode())
        if self.echo:
            self.say(line + b"\r\n")
        for piece in self.script.get(line.decode(), [b"ERR unknown\r\n> "]):
            if isinstance(piece, bytes):
                self.say(piece)
            elif callable(piece):
                piece()
            else:
                time.sleep(piece)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)
    return found

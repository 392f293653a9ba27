"""A modem that speaks a little of ESP-AT: echo, OK or ERROR, and news that nobody asked for."""

import json
import sys
import time

_ANSWERS = {
    "AT": [],
    "ATE0": [],
    "ATE1": [],
    "AT+RST": [],
    "AT+GMR": ["AT version:3.4.0.0(simulated)", "SDK version:v5.0", "Bin version:3.4.0"],
    "AT+SYSRAM?": ["+SYSRAM:148408,84044"],
    # News may come in the middle of any answer.
    "AT+CWMODE?": ["WIFI DISCONNECT", "+CWMODE:1"],
}


def _say(*lines: str) -> None:
    sys.stdout.buffer.write("".join(line + "\r\n" for line in lines).encode())


def main() -> None:
    with open("settings.json") as file:
        signals = json.load(file)["signals"]
    with open(signals, "wb", 0) as to_chip:
        _say("", "ready", "WIFI CONNECTED", "WIFI GOT IP")
        to_chip.write(b"U")
        echoes = True
        for line in sys.stdin.buffer:
            command = line.decode(errors="replace").strip()
            if echoes:
                _say(command)
            if command.startswith("AT+CWJAP="):
                _say("WIFI CONNECTED", "WIFI GOT IP", "", "OK")
            elif command:
                _say(*_ANSWERS.get(command, []), "", "OK" if command in _ANSWERS else "ERROR")
            echoes = {"ATE0": False, "ATE1": True}.get(command, echoes)
            if command == "AT+RST":
                to_chip.write(b"R")
                time.sleep(5)


if __name__ == "__main__":
    main()

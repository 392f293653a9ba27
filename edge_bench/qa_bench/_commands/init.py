"""`qa-bench init`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import tomli_w
import typer
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from serial.tools.list_ports import comports
from serial.tools.list_ports_common import ListPortInfo

from qa_arena import terminal
from qa_arena.judge import BadInput
from qa_arena.language import Phrase
from qa_arena.terminal import JsonFlag, LanguageOption

from .._config import DeviceConfig
from .reaching import SerialOption, TokenOption, UrlOption, troubles_as_messages

_PEM = serialization.Encoding.PEM
# Espressif's own USB, and the bridges on its boards: Silicon Labs, WCH and FTDI.
_VENDORS = {0x303A, 0x10C4, 0x1A86, 0x0403}
_BY_ID = Path("/dev/serial/by-id")

_HEAD = "# A QA Arena bench. docs/bench.md explains each key.\nformat = 1\n"
_HINTS = {
    "serial": '# serial = "/dev/ttyUSB0"',
    "url": '# url = "http://192.168.4.1:8080"',
    "token": '# token_variable = "BOARD_TOKEN"',
}
_ALLOW = """\
tags = []
# What the service may do. Add "flash" to let it write images.
allow = ["console", "http", "reset"]
"""
_SUITES = """\
# Only the suites that are listed here can be run. With no path, it is the bundled checks.
[suites.checks]

# [suites.ours]
# path = "tests"
"""
_FOUND = Phrase("Found {port}: {what}", "{port} 발견: {what}")
_NONE_FOUND = Phrase(
    "No board was found on USB. Add yours to {config}, or try: qa-bench simulate",
    "USB에서 보드를 찾지 못했습니다. {config}에 직접 추가하거나 qa-bench simulate를 써 보세요.",
)
_WRITTEN = Phrase("Wrote {files}.", "{files} 파일을 만들었습니다.")
_KEPT = Phrase("Kept {files}.", "{files} 파일은 그대로 두었습니다.")
_NEXT = Phrase(
    "Next: qa-arena bench enroll NAME --project PROJECT",
    "다음 단계: qa-arena bench enroll 이름 --project 프로젝트",
)


def init_command(
    language: LanguageOption,
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", show_default=False)] = Path(),
    serial: SerialOption = None,
    url: UrlOption = None,
    token: TokenOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find boards, and write a bench.toml and a key.

    It also writes the key's certificate request. It opens no port, and replaces no file.
    """
    ports = boards_among(comports())
    found = [{"serial": _lasting_name(port.device), "what": port.description} for port in ports]
    named = {k: v for k, v in {"serial": serial, "url": url, "token": token}.items() if v}
    config, key, request = (folder / f"bench.{suffix}" for suffix in ("toml", "key", "csr"))
    kept = [str(file) for file in (config, key, request) if file.exists()]
    with troubles_as_messages(as_json=as_json):
        if serial or url:
            DeviceConfig.of(**named)
        devices = [named] if serial or url else [{"serial": one["serial"]} for one in found]
        with terminal.writing(config):
            _write_new(config, _as_toml(devices).encode())
            _write_key_and_request(key, request)
    written = [str(file) for file in (config, key, request) if str(file) not in kept]
    lines = [_FOUND.say(language, port=one["serial"], what=one["what"]) for one in found]
    lines += [] if devices or str(config) in kept else [_NONE_FOUND.say(language, config=config)]
    for phrase, files in ((_WRITTEN, written), (_KEPT, kept)):
        lines += [phrase.say(language, files=", ".join(files))] if files else []
    document = {"ports": found, "written": written, "kept": kept}
    terminal.tell(document, "\n".join([*lines, _NEXT.say(language)]), as_json=as_json)


def boards_among(ports: Sequence[ListPortInfo]) -> list[ListPortInfo]:
    """Those that look like an ESP32's come first. Ports that are not on USB are left out."""
    on_usb = (port for port in ports if port.vid is not None)
    return sorted(on_usb, key=lambda port: (port.vid not in _VENDORS, port))


def _lasting_name(port: str) -> str:
    """`ttyUSB0` may be another board after a restart."""
    links = sorted(_BY_ID.iterdir()) if _BY_ID.is_dir() else []
    return next((str(link) for link in links if str(link.resolve()) == port), port)


def _as_toml(devices: Sequence[dict[str, str]]) -> str:
    tables = []
    for number, fields in enumerate(devices or [{}], 1):
        lines = [f"[devices.board-{number}]", *tomli_w.dumps(fields).splitlines()]
        lines += [hint for key, hint in _HINTS.items() if key not in fields] + _ALLOW.splitlines()
        shown = lines if fields else [f"# {line.removeprefix('# ')}" for line in lines]
        tables.append("\n".join(shown) + "\n")
    return "\n".join([_HEAD, *tables, _SUITES])


def _write_key_and_request(key_file: Path, request_file: Path) -> None:
    if request_file.exists() and not key_file.exists():
        raise BadInput(f"{request_file} is of a key that is gone. Remove it first.")
    new, form = ec.generate_private_key(ec.SECP256R1()), serialization.PrivateFormat.PKCS8
    _write_new(key_file, new.private_bytes(_PEM, form, serialization.NoEncryption()))
    if request_file.exists():
        return
    try:
        key = serialization.load_pem_private_key(key_file.read_bytes(), None)
    except (ValueError, TypeError):
        key = None
    if not isinstance(key, ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey):
        raise BadInput(f"{key_file} is not an EC or RSA key in PEM, with no password.")
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "QA Arena bench")])
    request = x509.CertificateSigningRequestBuilder(subject).sign(key, hashes.SHA256())
    _write_new(request_file, request.public_bytes(_PEM))


def _write_new(file: Path, content: bytes) -> None:
    """For its owner alone, since it may hold a key or a token."""
    if not file.exists():
        with open(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as stream:
            stream.write(content)

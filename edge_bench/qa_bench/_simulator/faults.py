"""Bugs that can be switched on. Each is an edit to a copy of the firmware's source."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from qa_arena.judge import BadInput
from qa_arena.language import Phrase


class Fault(NamedTuple):
    caught_by: str
    summary: Phrase
    file: str = ""
    before: str = ""
    after: str = ""


_ENTERING = '        self._announce("step", {"step": step_id})\n'
_LIGHTING = '        return self._announce("led", self.lights.set(fields))\n'
_PLAYING = "        board.play_audio(self.path, self._volume)\n"
_ASKING = "self._guard.authenticate(request)"

FAULTS = {
    "leak": Fault(
        "PERF-10",
        Phrase("Each change of step keeps 3 KB.", "단계가 바뀔 때마다 3 KB가 샙니다."),
        "prop.py",
        _ENTERING,
        _ENTERING + '        self.kept = (getattr(self, "kept", None), bytearray(3000))\n',
    ),
    "low_heap": Fault(
        "PERF-01",
        Phrase("A buffer leaves 180 KB free at boot.", "부팅 후 힙이 180 KB만 남습니다."),
        "main.py",
        "    board.confirm_boot()\n",
        "    board.confirm_boot()\n    prop.buffer = bytearray(board.free_heap() - 180_000)\n",
    ),
    "hang": Fault(
        "E2E-07",
        Phrase("The console stops at `led`.", "콘솔이 `led` 명령에서 멈춥니다."),
        "console.py",
        '        line, self._line = self._line, ""\n',
        '        if self._line.startswith("led "):\n'
        "            self.take = len\n"
        "            return\n"
        '        line, self._line = self._line, ""\n',
    ),
    "panic": Fault(
        "INT-06",
        Phrase("Malformed JSON crashes it.", "잘못된 JSON을 받으면 패닉이 납니다."),
        "inputs.py",
        "except (ValueError, RuntimeError):",
        "except RuntimeError:",
    ),
    "brownout": Fault(
        "INT-03",
        Phrase("The amplifier pulls the supply down.", "소리를 재생하면 전압이 떨어집니다."),
        "effects.py",
        _PLAYING,
        _PLAYING + "        board.brown_out()\n",
    ),
    "watchdog": Fault(
        "INT-04",
        Phrase("Setting a light blocks the loop.", "LED를 설정하면 루프가 멈춥니다."),
        "prop.py",
        _LIGHTING,
        "        board.hang()\n" + _LIGHTING,
    ),
    "no_watchdog": Fault(
        "E2E-09",
        Phrase("The watchdog is never started.", "워치독을 켜지 않습니다."),
        "main.py",
        "        board.feed_watchdog()\n",
        "",
    ),
    "wrong_transition": Fault(
        "INT-02",
        Phrase("An event takes the step's first transition.", "항상 첫 번째 전이를 따릅니다."),
        "scenario.py",
        "min(matching, key=lambda one: one.priority) if matching",
        "self.transitions[0] if matching",
    ),
    "wrong_color": Fault(
        "INT-04",
        Phrase("Red and green change places.", "빨강과 초록이 뒤바뀝니다."),
        "inputs.py",
        "return value.upper()",
        'return ("#" + value[3:5] + value[1:3] + value[5:]).upper()',
    ),
    "ignored_actions": Fault(
        "E2E-04",
        Phrase("A step's actions are not carried out.", "단계의 동작을 실행하지 않습니다."),
        "prop.py",
        "in self.step.actions:",
        "in ():",
    ),
    "slow_status": Fault(
        "PERF-03",
        Phrase("The status takes 120 ms.", "상태 조회에 120 ms가 걸립니다."),
        "api.py",
        "    return prop.status()\n",
        "    import time\n    time.sleep(0.12)\n    return prop.status()\n",
    ),
    "slow_transition": Fault(
        "PERF-04",
        Phrase("A change of step takes 150 ms.", "단계 전환에 150 ms가 걸립니다."),
        "prop.py",
        _ENTERING,
        _ENTERING + "        import time\n        time.sleep(0.15)\n",
    ),
    "skip_auth": Fault(
        "SEC-01",
        Phrase("One route asks for no token.", "한 경로가 토큰을 확인하지 않습니다."),
        "server.py",
        _ASKING,
        'request.path == "/api/puzzle" or ' + _ASKING,
    ),
    "any_token": Fault(
        "SEC-02",
        Phrase("Any bearer token will do.", "아무 토큰이나 받아들입니다."),
        "guard.py",
        " and digest == self._token_digest",
        "",
    ),
    "injection": Fault(
        "SEC-03",
        Phrase(
            "A quote in a name matches any event.", "따옴표가 든 이름이 모든 이벤트와 맞습니다."
        ),
        "api.py",
        "prop.advance(event_type, event_name)",
        'prop.advance(event_type, None if "\'" in event_name else event_name)',
    ),
    "xss": Fault(
        "SEC-04",
        Phrase("Answers are served as HTML.", "응답을 HTML로 보냅니다."),
        "web.py",
        '"application/json"',
        '"text/html"',
    ),
    "path_traversal": Fault(
        "SEC-05",
        Phrase("An audio path may hold `..`.", "오디오 경로에 `..`을 허용합니다."),
        "inputs.py",
        ' and part[0] != "."',
        "",
    ),
    "no_depth_limit": Fault(
        "SEC-06",
        Phrase("JSON may be nested to any depth.", "JSON 중첩 깊이를 제한하지 않습니다."),
        "inputs.py",
        "if _is_too_deep(fields):",
        "if False:",
    ),
    "no_body_limit": Fault(
        "SEC-07",
        Phrase("A body may have any size.", "본문 크기를 제한하지 않습니다."),
        "server.py",
        "if request.length > _LARGEST_BODY:",
        "if False:",
    ),
    "no_rate_limit": Fault(
        "SEC-08",
        Phrase("Requests are not counted.", "요청 속도를 제한하지 않습니다."),
        "guard.py",
        "        self._allowance -= 1\n",
        "",
    ),
    "open_cors": Fault(
        "SEC-09",
        Phrase("Any web page may call it.", "모든 출처의 요청을 허용합니다."),
        "guard.py",
        "if origin not in self._origins:",
        "if False:",
    ),
    "open_websocket": Fault(
        "SEC-12",
        Phrase("The WebSocket asks for no token.", "WebSocket이 토큰을 확인하지 않습니다."),
        "server.py",
        _ASKING,
        "request.path == _EVENTS or " + _ASKING,
    ),
    # These two are in what is stored, and not in the code.
    "token_in_image": Fault(
        "SEC-10", Phrase("The token is built into the image.", "이미지에 토큰이 들어 있습니다.")
    ),
    "token_in_flash": Fault(
        "SEC-11", Phrase("The token is stored in plain text.", "토큰을 평문으로 저장합니다.")
    ),
}


def known(names: Iterable[str]) -> frozenset[str]:
    wanted = frozenset(names)
    if unknown := sorted(wanted - FAULTS.keys()):
        raise BadInput(f"There is no fault {unknown[0]}. There are: {', '.join(FAULTS)}.")
    return wanted


def named_in(image: bytes) -> frozenset[str]:
    """By a line such as `faults: leak, panic`. A real image may hold such words by chance."""
    lines = re.findall(rb"(?m)^faults:([\w ,]*)", image)
    return frozenset(b" ".join(lines).replace(b",", b" ").decode().split() & FAULTS.keys())


def with_faults(file: str, source: str, names: Iterable[str]) -> str:
    for fault in (FAULTS[name] for name in sorted(names)):
        if fault.file == file:
            source = source.replace(fault.before, fault.after, 1)
    return source

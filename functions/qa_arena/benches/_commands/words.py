"""A run, in words for a terminal."""

from collections.abc import Iterator
from typing import Any

from ...language import Language, Phrase
from ...terminal import local_time

QUEUED = Phrase(
    "Queued. To follow it: qa-arena bench show {id} --wait",
    "대기열에 넣었습니다. 진행 상황: qa-arena bench show {id} --wait",
)
RUN_HEADS = (
    Phrase("Run", "실행"),
    Phrase("When", "시각"),
    Phrase("Suite", "스위트"),
    Phrase("Devices", "장치"),
    Phrase("State", "상태"),
)

_OUTCOMES = {
    "passed": Phrase("passed", "통과"),
    "failed": Phrase("failed", "실패"),
    "error": Phrase("error", "오류"),
    "skipped": Phrase("not run", "실행 안 됨"),
}
_ENDINGS = {
    "stopped": Phrase("stopped", "중지됨"),
    "expired": Phrase("never started", "시작하지 못함"),
    "lost": Phrase("lost", "연락 끊김"),
}
_STAGES = {
    "starting": Phrase("starting", "시작하는 중"),
    "fetching": Phrase("fetching the image", "이미지를 받는 중"),
    "flashing": Phrase("writing the image", "이미지를 쓰는 중"),
    "testing": Phrase("testing: {done} of {planned}", "테스트 중: {planned}개 중 {done}개"),
    "sending": Phrase("sending its results", "결과를 보내는 중"),
}
_WAITING = Phrase("waiting: number {position} in the queue", "대기 중: {position}번째")
_STOPPING, _AWAY = Phrase("stopping", "중지 중"), Phrase("the bench is away", "벤치 연결 끊김")
_COUNTS = Phrase(
    "{passed} passed, {failed} failed, {errors} in error, {skipped} not run",
    "통과 {passed}, 실패 {failed}, 오류 {errors}, 실행 안 됨 {skipped}",
)
_TITLE = Phrase("{suite} on {devices}: {state}", "{suite} ({devices}): {state}")
_FLASHED = Phrase("Image: sha256 {sha256}", "이미지: sha256 {sha256}")
_HISTORY = Phrase("In history as run {number}.", "이력의 {number}번 실행입니다.")
_LOGS = Phrase(
    "A test's log: qa-arena bench show {id} --log N",
    "테스트 로그: qa-arena bench show {id} --log N",
)


def state_of(run: Any, language: Language) -> str:
    if verdict := run["verdict"]:
        return _ENDINGS.get(verdict["ending"], _OUTCOMES[verdict["outcome"]]).say(language)
    if run["status"] == "queued":
        return _WAITING.say(language, position=run["position"] or 1)
    if run["is_bench_away"] or run["status"] == "stopping":
        return (_AWAY if run["is_bench_away"] else _STOPPING).say(language)
    progress = run["progress"] or {"stage": "testing", "planned": 0}
    is_starting = progress["stage"] == "testing" and not progress["planned"]
    return _STAGES["starting" if is_starting else progress["stage"]].say(language, **progress)


def row_of(run: Any, language: Language) -> list[object]:
    when = local_time(run["created_at"])
    return [run["id"], when, run["suite"], _devices(run), state_of(run, language)]


def report_of(run: Any, cases: list[Any], language: Language) -> Iterator[str]:
    troubled = [case for case in cases if case["outcome"] != "passed"]
    for case in troubled:
        outcome, ids = _OUTCOMES[case["outcome"]].say(language), " ".join(case["ids"])
        yield f"{case['number']:>4}  {outcome}  {ids or case['name']}: {case['message']}"
    state = state_of(run, language)
    yield _TITLE.say(language, suite=run["suite"], devices=_devices(run), state=state)
    if not (verdict := run["verdict"]):
        return
    yield from filter(
        None, [verdict["fault"], cases and _COUNTS.say(language, **verdict["counts"])]
    )
    if verdict["flashed"]:
        yield _FLASHED.say(language, sha256=verdict["flashed"])
    if verdict["history_run"]:
        yield _HISTORY.say(language, number=verdict["history_run"])
    if any(case["outcome"] != "skipped" for case in troubled):
        yield _LOGS.say(language, id=run["id"])


def _devices(run: Any) -> str:
    return f"{run['bench']}/{'+'.join(run['devices'])}" if run["bench"] else "-"

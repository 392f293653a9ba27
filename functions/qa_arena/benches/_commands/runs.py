"""`qa-arena bench run`, `runs`, `show` and `stop`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from ... import history, terminal
from ...client import ServerOption, path_to, polling
from ...language import Language
from ...leasing import want_of
from ...projects import Place, ProjectOption, Remote
from ...terminal import Exit, JsonFlag, LanguageOption, print_json, print_table
from . import words
from .reaching import benches_of, read_file

_RunId = Annotated[str, typer.Argument(metavar="RUN", show_default=False)]
_Wait = Annotated[bool, typer.Option("--wait", help="Until it ends. The exit code is its outcome.")]
_EXITS = {"passed": Exit.PASSING, "failed": Exit.NOT_PASSING}


def start_run(
    project: ProjectOption,
    language: LanguageOption,
    suite: Annotated[str, typer.Option(metavar="NAME", help="As the bench names it.")] = "checks",
    firmware: Annotated[Path | None, typer.Option(metavar="FILE", help="Flash it first.")] = None,
    ota: Annotated[bool, typer.Option("--ota", help="Send it over the air instead.")] = False,
    bench: Annotated[str | None, typer.Option(metavar="NAME", help="Only on this bench.")] = None,
    device: Annotated[
        list[str] | None, typer.Option(metavar="[BENCH/]NAME", help="On this device. Repeatable.")
    ] = None,
    tag: Annotated[
        list[str] | None, typer.Option("--tag", metavar="TAG", help="It has this tag. Repeatable.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many devices.")] = 1,
    commit: history.CommitOption = None,
    branch: Annotated[str | None, typer.Option(metavar="NAME", help="The same.")] = None,
    env: Annotated[
        str, typer.Option(metavar="NAME", help="For history. By default, bench/device.")
    ] = "",
    queue_minutes: Annotated[int, typer.Option(metavar="N", help="To wait for a device.")] = 60,
    wait: _Wait = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Lease a device, flash it, and run a suite that is installed on its bench."""
    with benches_of(project, server, language, as_json) as remote:
        place = Place(server, None, language, as_json)
        sender = history.Sender.of_this_checkout(place, project, commit, branch, environment=env)
        body = {
            "suite": suite,
            "want": want_of(device or [], tag or [], count, bench),
            "firmware": _uploaded(remote, firmware) if firmware else None,
            "over_the_air": ota,
            "queue_minutes": queue_minutes,
            **sender.origin.model_dump(exclude={"run_id", "part", "parts"}),
        }
        run = remote.call("POST", "/bench-runs", body)
        if not wait:
            terminal.tell(run, words.QUEUED.say(language, id=run["id"]), as_json=as_json)
            return
        with remote.posting_if_interrupted(path_to("/bench-runs", run["id"], "stop")):
            run = _until_ended(remote, run["id"], language)
        _report(remote, run, language, as_json)


def _uploaded(remote: Remote, file: Path) -> dict[str, object]:
    from .._firmware import MOST_BYTES

    image = read_file(file, MOST_BYTES, "over 16 MB")
    return remote.sent_ahead(terminal.printable(file.name)[-200:], image)


def _until_ended(remote: Remote, run_id: str, language: Language) -> Any:
    path, said = path_to("/bench-runs", run_id), ""
    for run in polling(lambda: remote.call("GET", path), rides_out=True):
        if run["verdict"]:
            break
        if (state := words.state_of(run, language)) != said:
            print(terminal.printable(said := state), file=sys.stderr, flush=True)
    return run


def _report(remote: Remote, run: Any, language: Language, as_json: bool) -> None:
    cases = remote.call("GET", path_to("/bench-runs", run["id"], "report"))["cases"]
    if as_json:
        print_json({**run, "results": cases})
    else:
        print(terminal.printable("\n".join(words.report_of(run, cases, language))))
    terminal.finish(_EXITS.get((run["verdict"] or {}).get("outcome", ""), Exit.COULD_NOT_RUN))


def show_run(
    run_id: _RunId,
    project: ProjectOption,
    language: LanguageOption,
    wait: _Wait = False,
    log: Annotated[
        int | None, typer.Option(metavar="N", help="What the devices said in its Nth test.")
    ] = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a run. It exits with 0 only if the run has passed."""
    with benches_of(project, server, language, as_json) as remote:
        path = path_to("/bench-runs", run_id)
        run = _until_ended(remote, run_id, language) if wait else remote.call("GET", path)
        if log is None:
            _report(remote, run, language, as_json)
        case = remote.call("GET", path_to(path, "cases", log))
    parts = filter(None, [case["name"], case["detail"], case["log"]])
    terminal.tell(case, "\n\n".join(parts), as_json=as_json)


def list_runs(
    project: ProjectOption,
    language: LanguageOption,
    limit: Annotated[int, typer.Option(min=1, max=100, metavar="N")] = 20,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the latest runs on benches."""
    with benches_of(project, server, language, as_json) as remote:
        runs = remote.call("GET", "/bench-runs", page_size=limit)["items"]
    if as_json:
        print_json({"items": runs})
    else:
        print_table(words.RUN_HEADS, (words.row_of(run, language) for run in runs), language)


def stop_run(
    run_id: _RunId,
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Take a run out of the queue, or stop it."""
    with benches_of(project, server, language, as_json) as remote:
        run = remote.call("POST", path_to("/bench-runs", run_id, "stop"))
    terminal.tell(run, words.state_of(run, language), as_json=as_json)

"""Starting, following and stopping runs on benches."""

import contextlib
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ... import audit, history
from ...backends import (
    Api,
    Body,
    Conflict,
    Cursor,
    Page,
    PageSize,
    Rate,
    Refusal,
    SentFile,
    Unavailable,
    new_id,
    now,
    save,
)
from ...bench_messages import Name, RunProgress
from ...language import Phrase
from ...projects import ProjectRole, ProjectRoutes, name_of
from .._bench import Bench, bench_key, benches_of
from .._claims import Claim, Want
from .._firmware import IMAGES, image_of, keep_image
from .._queue import Queue, advance, ended, prompt
from .._report import BenchReport, CaseLine
from .._run import RUNS, Image, Run, Verdict, the_run

_RUNS = Rate("bench-runs", 600, 3600)

_NO_IMAGE = Phrase(
    "An update over the air needs a firmware image.",
    "무선 업데이트에는 펌웨어 이미지가 필요합니다.",
)
_HAS_ENDED = Phrase("This run has ended.", "이미 끝난 실행입니다.")
_NO_SUCH_CASE = Phrase("The run has no such test.", "이 실행에는 그런 테스트가 없습니다.")


class NewBenchRun(Body):
    suite: Name
    want: Want = Field(default_factory=Want)
    firmware: Annotated[SentFile | None, Field(description="It is written first")] = None
    over_the_air: Annotated[bool, Field(description="Instead of through esptool")] = False
    commit: history.Commit = ""
    branch: history.Label = ""
    environment: Annotated[history.Label, Field(description="By default, bench/device")] = ""
    is_dirty: bool = False
    queue_minutes: Annotated[int, Field(ge=1, le=24 * 60, description="To wait at most")] = 60


class BenchRunView(BaseModel):
    id: str
    status: Literal["queued", "running", "stopping", "ended"]
    by: str | None
    created_at: datetime
    suite: str
    want: Want
    image: Image | None
    over_the_air: bool
    commit: str
    branch: str
    position: Annotated[int | None, Field(description="In the queue")]
    bench: str | None
    devices: list[str]
    started_at: datetime | None
    is_bench_away: Annotated[bool, Field(description="It has the run, and is not connected")]
    progress: RunProgress | None
    verdict: Verdict | None


class BenchCase(CaseLine):
    detail: str
    log: str


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    def view(run: Run, queue: Queue) -> BenchRunView:
        """`queue` was read before `run`, so a run that has just ended is seen to have."""
        claim = None if run.verdict else queue.find(run.id)
        hold = claim.hold if claim else run.hold
        bench = store.get(Bench, bench_key(routes.project, hold.bench)) if claim and hold else None
        under_way: Literal["stopping", "running"]
        under_way = "stopping" if claim and claim.is_stopping else "running"
        return BenchRunView(
            status="ended" if run.verdict else under_way if hold else "queued",
            by=name_of(store, run.actor),
            commit=run.origin.commit,
            branch=run.origin.branch,
            position=queue.position(claim) if claim else None,
            bench=hold.bench if hold else None,
            devices=hold.devices if hold else [],
            started_at=hold.since if hold else None,
            is_bench_away=bool(bench and not bench.is_online(now())),
            progress=bench.progress_of(run.id) if bench else None,
            **dict(run),
        )

    @routes.on("POST", "/bench-runs", ProjectRole.TESTER, status=202, creates=True)
    def start_bench_run(project: str, body: NewBenchRun) -> BenchRunView:
        """Queue a run of a suite that is installed on a bench"""
        owner, firmware = routes.project, body.firmware
        if body.over_the_air and not firmware:
            raise Refusal(422, _NO_IMAGE, field="firmware")
        content = firmware.content(home, owner, field="firmware") if firmware else b""
        run = Run(
            id=new_id(),
            actor=api.caller.id,
            created_at=now(),
            suite=body.suite,
            want=body.want,
            origin=history.Origin(**body.model_dump(include={*history.Origin.model_fields})),
            image=image_of(firmware.name, content) if firmware else None,
            over_the_air=body.over_the_air,
        )
        expires_at = run.created_at + timedelta(minutes=body.queue_minutes)
        claim = Claim(kind="run", flashes=bool(firmware), expires_at=expires_at, **dict(run))
        (queue := Queue.of(store, owner)).join(claim, benches_of(store, owner))
        writes = [save(run.key(owner), run), queue.saved(owner), _RUNS.take(store, owner.id)]
        if image := run.image:
            writes.append(IMAGES.take(store, owner.id))
            api.once("image", lambda: keep_image(home, owner, image, content))
        sha256 = image.sha256 if image else None
        new: audit.Values = {"run": run.id, "suite": run.suite, "firmware": sha256}
        answer = api.create(routes.audited(writes, "bench.run", new=new), view(run, queue))
        with contextlib.suppress(Conflict, Unavailable):  # the next heartbeat does the same
            advance(home, owner)
        if firmware:
            firmware.drop_pieces(home, owner)
        return answer

    @routes.on("GET", "/bench-runs", ProjectRole.VIEWER)
    def list_bench_runs(
        project: str, cursor: Cursor = None, page_size: PageSize = 30
    ) -> Page[BenchRunView]:
        """The newest first"""
        queue, partition = Queue.of(store, routes.project), routes.project.partition
        after, limit = api.position(cursor), page_size + 1
        rows = store.query(Run, partition, RUNS, after=after, reverse=True, limit=limit)
        return Page[BenchRunView].of([(sort, view(run, queue)) for sort, run in rows], page_size)

    @routes.on("GET", "/bench-runs/<run>", ProjectRole.VIEWER)
    def read_bench_run(project: str, run: str) -> BenchRunView:
        """A run: its place in the queue, its progress or its verdict"""
        queue = Queue.of(store, routes.project)
        return view(the_run(store, routes.project, run), queue)

    @routes.on("GET", "/bench-runs/<run>/report", ProjectRole.VIEWER)
    def read_bench_report(project: str, run: str) -> BenchReport:
        """A run's tests, figures and walks. Empty until its result has come."""
        return BenchReport.of(the_run(store, routes.project, run).result(home))

    @routes.on("GET", "/bench-runs/<run>/cases/<number>", ProjectRole.VIEWER)
    def read_bench_case(project: str, run: str, number: int) -> BenchCase:
        """One test of a run, with what its devices said"""
        cases = the_run(store, routes.project, run).result(home).cases
        if not 1 <= number <= len(cases):
            raise Refusal(404, _NO_SUCH_CASE)
        return BenchCase(number=number, **dict(cases[number - 1]))

    @routes.on("POST", "/bench-runs/<run>/stop", ProjectRole.TESTER)
    def stop_bench_run(project: str, run: str) -> BenchRunView:
        """Take a run out of the queue, or stop it. An image that is being written is finished."""
        owner = routes.project
        queue, found = Queue.of(store, owner), the_run(store, owner, run)
        if (claim := queue.find(found.id)) is None:
            raise Refusal(409, _HAS_ENDED)
        if claim.hold:
            claim.is_stopping = True
            store.commit(routes.audited([queue.saved(owner)], "bench.run-stop", new={"run": run}))
            prompt(home, owner, claim)
        else:
            verdict = Verdict(ending="stopped", ended_at=now())
            store.commit(ended(store, owner, queue, found, verdict, api.caller.id))
            advance(home, owner)
        return view(found, queue)

"""Enrolling, listing and revoking benches."""

from datetime import datetime
from typing import Annotated, Literal
from urllib.parse import unquote

from pydantic import BaseModel, Field

from ... import accounts
from ...backends import Api, Body, Rate, Refusal, Store, delete, new_id, now, save
from ...bench_messages import Identity, Name, Permission
from ...language import Phrase
from ...projects import ProjectRole, ProjectRoutes, name_of
from .._bench import MOST_BENCHES, Bench, Whose, benches_of, link_of, the_bench, whose_key
from .._claims import Claim, Want
from .._queue import Queue, advance

_ENROLMENTS = Rate("bench-enrolments", 200, 24 * 3600)
# Nothing but a request, so that a key sent by mistake goes no further.
_REQUEST = (
    r"^\s*-----BEGIN (NEW )?CERTIFICATE REQUEST-----[\sA-Za-z0-9+/=]+"
    r"-----END (NEW )?CERTIFICATE REQUEST-----\s*$"
)
_NAME_TAKEN = Phrase(
    "The project has a bench called {name}. Revoke it, or choose another name.",
    "{name} 벤치가 이미 있습니다. 폐기하거나 다른 이름을 쓰세요.",
)
_TOO_MANY = Phrase(
    f"The project has {MOST_BENCHES} benches. Revoke one first.",
    f"프로젝트의 벤치가 이미 {MOST_BENCHES}개입니다. 먼저 하나를 폐기하세요.",
)


class NewBench(Body):
    name: Name
    csr: Annotated[str, Field(max_length=4096, pattern=_REQUEST, description="In PEM")]


class ClaimView(BaseModel):
    id: Annotated[str, Field(description="Of the lease, or of the run")]
    kind: Literal["console", "run"]
    by: str | None
    suite: str
    want: Want
    created_at: datetime

    @classmethod
    def of(cls, store: Store, claim: Claim) -> "ClaimView":
        return cls(by=name_of(store, claim.actor), **dict(claim))


class DeviceView(BaseModel):
    name: str
    profile: str
    tags: list[str]
    allow: Annotated[list[Permission], Field(description="What the bench's owner lets us do")]
    trouble: Annotated[str, Field(description="Why it cannot be used")]
    held_by: ClaimView | None


class BenchView(BaseModel):
    name: str
    enrolled_at: datetime
    is_online: bool
    seen_at: datetime | None
    version: str
    suites: list[str]
    devices: list[DeviceView]

    @classmethod
    def of(cls, store: Store, bench: Bench, queue: Queue) -> "BenchView":
        held = [(c.hold.devices, c) for c in queue.claims if c.hold and c.hold.bench_id == bench.id]
        holders = {name: ClaimView.of(store, claim) for names, claim in held for name in names}
        said = bench.heartbeat
        devices = said.devices if said else []
        return cls(
            is_online=bench.is_online(now()),
            version=said.version if said else "",
            suites=said.suites if said else [],
            devices=[DeviceView(held_by=holders.get(one.name), **dict(one)) for one in devices],
            **dict(bench),
        )


class BenchList(BaseModel):
    items: list[BenchView]
    waiting: Annotated[list[ClaimView], Field(description="In the order of their turns")]


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    @routes.on("GET", "/benches", ProjectRole.VIEWER)
    def list_benches(project: str) -> BenchList:
        """The project's benches, their devices, and who has or awaits them"""
        queue = advance(home, routes.project)
        return BenchList(
            items=[BenchView.of(store, one, queue) for one in benches_of(store, routes.project)],
            waiting=[ClaimView.of(store, claim) for claim in queue.claims if claim.hold is None],
        )

    @routes.on("POST", "/benches", ProjectRole.OWNER, status=201, creates=True)
    def enroll_bench(project: str, body: NewBench) -> Identity:
        """Give a bench its identity. Its key stays on the bench."""
        owner, others = routes.project, benches_of(store, routes.project)
        if any(other.name.casefold() == body.name.casefold() for other in others):
            raise Refusal(409, _NAME_TAKEN.fill(name=body.name), field="name")
        if len(others) >= MOST_BENCHES:
            raise Refusal(409, _TOO_MANY)
        api.spend((_ENROLMENTS, api.caller.id))
        bench = Bench(id=api.once("id", new_id), name=body.name, enrolled_at=now())
        admission = api.once("admit", lambda: link_of(home).admit(bench.id, body.csr))
        whose = Whose(project_id=owner.id, project_name=owner.name, bench_name=bench.name)
        writes = [save(bench.key(owner), bench), save(whose_key(bench.id), whose)]
        identity = Identity(
            name=bench.name, project=owner.name, bench=admission.client, **admission._asdict()
        )
        new = {"bench": bench.name, "client": admission.client}
        return api.create(routes.audited(writes, "bench.enroll", new={**new}), identity)

    @routes.on("DELETE", "/benches/<bench>", ProjectRole.OWNER)
    def revoke_bench(project: str, bench: str) -> accounts.Done:
        """End a bench's identity, for good. Its runs stay."""
        found = the_bench(store, routes.project, unquote(bench))
        # First, so that a bench that is still listed is one whose revoking must be tried again.
        link_of(home).expel(found.id)
        writes = [delete(found.key(routes.project)), delete(whose_key(found.id))]
        store.commit(routes.audited(writes, "bench.revoke", old={"bench": found.name}))
        advance(home, routes.project)
        return accounts.Done()

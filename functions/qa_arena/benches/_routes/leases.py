"""Leasing devices for a console or for pytest, and commanding them."""

import secrets
from datetime import datetime, timedelta
from typing import Annotated
from urllib.parse import unquote

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel, Field

from ... import accounts
from ...backends import Api, Rate, Refusal, digest, new_id, now
from ...bench_messages import Answer, Call, Id, Listen
from ...language import Phrase
from ...projects import ProjectRole, ProjectRoutes
from .._answers import ask
from .._bench import benches_of, the_bench
from .._claims import Claim, Want, grants
from .._queue import Queue, advance

_LEASE = timedelta(seconds=60)
_LONGEST_LEASE = timedelta(hours=24)
_LEASES = Rate("bench-leases", 120, 60)

_NO_SUCH_LEASE = Phrase(
    "This lease has ended, or it is somebody else's.", "끝났거나 다른 사람의 임대입니다."
)
_NOT_HELD = Phrase("This lease does not hold {device}.", "이 임대에는 {device} 장치가 없습니다.")
_NO_SUCH_DEVICE = Phrase(
    "The bench has no device called {device}.", "이 벤치에 {device} 장치가 없습니다."
)


class LeaseView(BaseModel):
    id: str
    position: Annotated[int | None, Field(description="In the queue. Null once it has devices")]
    bench: str | None
    devices: list[str]
    expires_at: Annotated[datetime, Field(description="Unless it is renewed")]

    @classmethod
    def of(cls, queue: Queue, claim: Claim) -> "LeaseView":
        return cls(
            id=claim.id,
            position=queue.position(claim),
            bench=claim.hold.bench if claim.hold else None,
            devices=claim.hold.devices if claim.hold else [],
            expires_at=claim.expires_at,
        )


class NewCommand(Call):
    id: Annotated[Id, Field(description="32 hex digits of the caller's choice, new for each")]


class Answering(BaseModel):
    answer: Annotated[Answer | None, Field(description="Null with 202: send the same again")]


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    def lease_in(queue: Queue, lease: str, *, of_anybody: bool = False) -> Claim:
        claim = queue.find(lease)
        is_alive = claim and claim.kind == "console" and claim.expires_at > now()
        if not (claim and is_alive and (of_anybody or claim.actor == api.caller.id)):
            raise Refusal(404, _NO_SUCH_LEASE)
        return claim

    def answering(answer: Answer | None) -> Answering:
        api.answer_with(200 if answer else 202)
        return Answering(answer=answer)

    @routes.on("POST", "/leases", ProjectRole.TESTER, status=201, creates=True)
    def take_lease(project: str, body: Want) -> LeaseView:
        """Lease devices for a minute, or join the queue for them"""
        moment = now()
        claim = Claim(
            id=new_id(),
            kind="console",
            actor=api.caller.id,
            want=body,
            created_at=moment,
            expires_at=moment + _LEASE,
        )
        advance(home, routes.project)
        queue, benches = Queue.of(store, routes.project), benches_of(store, routes.project)
        queue.join(claim, benches)
        claim.hold = grants(queue.claims, benches, moment).get(claim.id)
        writes = [queue.saved(routes.project), _LEASES.take(store, api.caller.id)]
        asked = {"lease": claim.id, "want": body.model_dump_json(exclude_defaults=True)}
        writes = routes.audited(writes, "bench.lease", new={**asked})
        return api.create(writes, LeaseView.of(queue, claim))

    @routes.on("PUT", "/leases/<lease>", ProjectRole.TESTER)
    def renew_lease(project: str, lease: str) -> LeaseView:
        """Keep a lease, or a place in the queue, for another minute"""
        advance(home, routes.project)
        claim = lease_in(queue := Queue.of(store, routes.project), lease)
        claim.expires_at = min(now() + _LEASE, claim.created_at + _LONGEST_LEASE)
        store.commit([queue.saved(routes.project)])
        return LeaseView.of(queue, claim)

    @routes.on("DELETE", "/leases/<lease>", ProjectRole.TESTER)
    def end_lease(project: str, lease: str) -> accounts.Done:
        """Give the devices back. An owner may end anybody's lease."""
        queue = Queue.of(store, routes.project)
        queue.leave(lease_in(queue, lease, of_anybody=routes.role is ProjectRole.OWNER).id)
        writes = [queue.saved(routes.project)]
        store.commit(routes.audited(writes, "bench.lease-end", old={"lease": lease}))
        advance(home, routes.project)
        return accounts.Done()

    @routes.on("POST", "/leases/<lease>/commands", ProjectRole.TESTER)
    def send_command(project: str, lease: str, body: NewCommand) -> Answering:
        """Do something to a leased device. With the same id, it is done only once."""
        claim = lease_in(Queue.of(store, routes.project), lease)
        if not (claim.hold and body.device in claim.hold.devices):
            raise Refusal(409, _NOT_HELD.fill(device=body.device), field="device")
        call = Call(device=body.device, action=body.action, after=body.after)
        id = digest(lease + body.id + call.model_dump_json())[:32]
        return answering(ask(api, claim.hold.bench_id, id, call, claim))

    @routes.on("GET", "/benches/<bench>/devices/<device>/output", ProjectRole.VIEWER)
    def read_device_output(
        project: str,
        bench: str,
        device: str,
        after: Annotated[int, Query(ge=0, description="`cursor` of the last answer")] = 0,
        wait: Annotated[float, Query(ge=0, le=10, description="Seconds, for a new line")] = 0,
        partial: Annotated[str, Query(max_length=5000, description="Of the last answer")] = "",
    ) -> Answering:
        """Watch a device, whoever has it"""
        found, name = the_bench(store, routes.project, unquote(bench)), unquote(device)
        if not (found.heartbeat and any(one.name == name for one in found.heartbeat.devices)):
            raise Refusal(404, _NO_SUCH_DEVICE.fill(device=name[:64]))
        call = Call(device=name, action=Listen(timeout=wait, partial=partial), after=after)
        return answering(ask(api, found.id, secrets.token_hex(16), call, None))

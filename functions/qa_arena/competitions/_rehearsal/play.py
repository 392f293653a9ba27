"""A rehearsal from its start to its end, and what it leaves for somebody to look at."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from ... import accounts
from ...backends import Home
from ...language import Language
from .._records import Part
from .acts import ACTS, Scene
from .cast import Cast, Person
from .setting_up import set_up

_USUAL_ADDRESS = "http://127.0.0.1:8000"


class PlayedRound(BaseModel):
    key: str
    type: str
    title: str
    status: str
    entrants: int | None
    advanced: int | None


class Account(BaseModel):
    part: Part
    name: str
    username: str
    link: str  # that sets its password, and leads on to the competition


class Rehearsal(BaseModel):
    id: str
    link: str
    rounds: list[PlayedRound]
    locked: bool
    accounts: list[Account]
    ticket: str | None  # one that has not voted, while the audience can


def rehearse(
    home: Home,
    *,
    entries: int,
    judges: int,
    seed: int,
    until: str | None,
    language: Language,
    during: Callable[[str], AbstractContextManager[object]],
) -> Rehearsal:
    """`during` is given each round's title, to show progress."""
    address = home.settings.public_url.rstrip("/") or _USUAL_ADDRESS
    settings = home.settings.model_copy(update={"public_url": address})
    cast = Cast(replace(home, settings=settings, mail=None), seed, language)
    set_up(cast, entries, judges)
    entrants = [str(number + 1) for number in range(entries)]
    for round in cast.organise("GET", "")["rounds"]:
        scene = Scene(cast, round, entrants)
        with during(round["title"]):
            cast.organise("POST", f"{scene.path}/open")
            next(act := ACTS[round["type"]](scene))
            if round["type"] == until:
                break
            next(act, None)
            entrants = _close(scene)
    return _read_back(cast, cast.teams.get(entrants[0]) or next(iter(cast.teams.values())), address)


def _close(scene: Scene) -> list[str]:
    """Gives those that advance. A tie at a cut is settled by lot."""
    cast, selected = scene.cast, {}
    outcome = cast.organise("GET", f"{scene.path}/outcome")
    advancing = {*outcome["advancing"]}
    for cut in (one for one in outcome["cuts"] if one["tied"]):
        lucky = cast.lot.sample(cut["tied"], cut["places"] - len(cut["clear"]))
        selected[cut["category"]] = [*cut["clear"], *lucky]
        advancing.update(lucky)
    # On a small jury, a conflict leaves its entry a review short.
    closing = {"selected": selected, "accepts_gaps": True, "summarises": False}
    cast.organise("POST", f"{scene.path}/close", **closing)
    return sorted(advancing, key=int)


def _read_back(cast: Cast, team: Person, address: str) -> Rehearsal:
    competition = cast.organise("GET", "")
    page = f"/competitions/{competition['id']}"
    people = {
        Part.ORGANISER: cast.organiser,
        Part.JUDGE: cast.judges[0],
        Part.TEAM: team,
        Part.MENTOR: next(iter(cast.mentors.values())),
    }
    return Rehearsal(
        id=competition["id"],
        link=address + page,
        rounds=competition["rounds"],
        locked=_is_locked(cast, competition["rounds"][-1]),
        accounts=[_account(cast, part, one, page) for part, one in people.items()],
        ticket=cast.spare_ticket,
    )


def _is_locked(cast: Cast, deliberation: Any) -> bool:
    path = f"/rounds/{deliberation['key']}/sessions"
    sessions = cast.organise("GET", path)["items"]
    return bool(sessions) and all(
        one["status"] == "LOCKED"
        and cast.organise("GET", f"{path}/{one['category']}/verification")["is_intact"]
        for one in sessions
    )


def _account(cast: Cast, part: Part, person: Person, page: str) -> Account:
    link = accounts.create_reset_link(cast.home, person.username).replace("#", f"?next={page}#")
    return Account(part=part, name=person.name, username=person.username, link=link)

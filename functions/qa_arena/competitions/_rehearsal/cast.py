"""A rehearsal's people, each with an account of their own, and what they think of each entry."""

import base64
import random
import secrets
from dataclasses import dataclass, field
from typing import Any

from ... import accounts
from ...backends import Api, Home, InProcess, Role
from ...client import Client
from ...language import Language, Phrase
from .._routes import add_routes
from .._routes.access import COMPETITIONS
from . import words
from .pdf import pdf_of

_NOISE = 0.08  # of the whole scale: how far one opinion strays from an entry's merit


@dataclass
class Person:
    name: str
    username: str
    token: str
    leaning: float = 0
    members: dict[str, str] = field(default_factory=dict)  # a judge's, by jury


class Cast:
    def __init__(self, home: Home, seed: int, language: Language) -> None:
        api = Api(home, lambda token: accounts.authenticate(home.store, token))
        add_routes(api)
        self.home, self.language, self.lot = home, language, random.Random(seed)
        self._client = Client("http://data-folder", None, language, InProcess(api))
        self._mark = secrets.token_hex(3)  # or a second rehearsal would find its usernames taken
        self._root = COMPETITIONS
        self.organiser = self.person("organiser", words.ORGANISER, role=Role.AUTHOR)
        self.judges: list[Person] = []
        self.mentors: dict[str, Person] = {}  # by member
        self.teams: dict[str, Person] = {}  # by entry
        self.merits: dict[str, float] = {}  # by entry, from 0 to 1
        self.spare_ticket: str | None = None

    def say(self, phrase: Phrase, **values: object) -> str:
        return phrase.say(self.language, **values)

    def person(self, part: str, name: Phrase, number: int = 0, role: Role = Role.LEARNER) -> Person:
        username = f"{part}{number or ''}-{self._mark}"
        token = accounts.create_token(self.home, role, None, "rehearsal", username)
        return Person(self.say(name, number=number), username, token)

    def call(self, person: Person, method: str, path: str, /, **body: object) -> Any:
        """A path that is not the whole of one goes on from the competition's."""
        self._client.use_token(person.token)
        whole = path if path.startswith("/api/") else self._root + path
        return self._client.call(method, whole, None if method == "GET" else body)

    def organise(self, method: str, path: str, /, **body: object) -> Any:
        return self.call(self.organiser, method, path, **body)

    def found(self, **settings: object) -> Any:
        competition = self.organise("POST", "", **settings)
        self._root += f"/{competition['id']}"
        return competition

    def invite(self, person: Person, part: str, **place: object) -> str:
        """Gives the member that they have become."""
        invited = self.organise("POST", "/people", part=part, name=person.name, **place)
        if link := invited["link"]:
            self.call(
                person, "POST", "/api/v1/competition-invitations/acceptance", code=code_in(link)
            )
        return str(invited["member_id"])

    def jury(self, key: str) -> list[Person]:
        return [one for one in self.judges if key in one.members]

    def opinion(self, entry: str, leaning: float = 0) -> float:
        return min(1, max(0, self.lot.gauss(self.merits[entry] + leaning, _NOISE)))

    def ranking(self, entries: list[str]) -> list[str]:
        """One person's, the best first."""
        return sorted(entries, key=self.opinion, reverse=True)


def code_in(link: str) -> str:
    return link.partition("#")[2]


def document(kind: str, entry: str) -> dict[str, str]:
    content = pdf_of(f"Entry {entry}: {kind}", "This page was generated for a rehearsal.")
    name = f"entry-{entry}-{kind.replace(' ', '-')}.pdf"
    return {"name": name, "base64": base64.b64encode(content).decode()}

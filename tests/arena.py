"""The whole service in the test's own process, with a worker that runs when it is rung."""

import contextlib
import os
import tempfile
from pathlib import Path

import httpx
import pytest
from argon2 import PasswordHasher

from qa_arena.accounts._operator import create_token
from qa_arena.backends import Home, Queue, Role, Settings, Worker
from qa_arena.backends._argon2 import HashedPasswords
from qa_arena.backends._key_file import KeyFileSealer
from qa_arena.entrypoints.app import job_kinds
from qa_arena.entrypoints.shards import run_shard
from qa_arena.entrypoints.wsgi import Site
from tests import fee_problem, once
from tests.one_lane import OneLane

PASSWORD = "correct horse battery"

# Still argon2id. `test_passwords.py` and every real server use it at its full cost.
_QUICK_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


class Outbox(list):
    def send(self, to, subject, text):
        self.append((to, subject, text))


class HeldSecrets(dict):
    def put(self, name, value):
        self[name] = value or None


class Person(httpx.Client):
    def submit(self, code, problem="fee", **fields):
        """Gives the submission's id."""
        body = {"problem_id": problem, "code": code, **fields}
        return ok(self.post("/api/v1/submissions", json=body), 202)["submission_id"]

    def submission(self, submission_id):
        return self.read(f"/api/v1/submissions/{submission_id}")

    def graded(self, code, problem="fee", **fields):
        return self.submission(self.submit(code, problem, **fields))

    def read(self, path, **params):
        return ok(self.get(path, params=params))

    def read_all(self, path, **params):
        """The items of every page."""
        page = self.read(path, **params)
        cursor = page["next_cursor"]
        return page["items"] + (
            self.read_all(path, **params | {"cursor": cursor}) if cursor else []
        )

    def draft(self, **changes):
        return ok(self.post("/api/admin/problems", json=fee_problem.content(**changes)), 201)

    def revise(self, **changes):
        return ok(self.put("/api/admin/problems/fee", json=fee_problem.content(**changes)))

    def publish(self, problem="fee"):
        return ok(self.post(f"/api/admin/problems/{problem}/publish"))

    @property
    def id(self):
        return self.read("/api/v1/me")["id"]


class Arena:
    def __init__(self, storage, judge):
        self.secrets = HeldSecrets()
        self.sealer = KeyFileSealer(Path(tempfile.mkdtemp(dir=once.folder), "sealing-key"))
        self.store, self.blobs, self.dump = storage
        self._judge, self._is_held = OneLane(judge), False
        self.outbox = Outbox()
        self.configure()

    def configure(self, *, has_mail=True, patience=0, **settings):
        jobs, mail = Queue(self.store, self.work_off), self.outbox if has_mail else None
        self.home = Home(
            Settings(**settings),
            self.store,
            self.blobs,
            jobs,
            HashedPasswords(self.store),
            self.secrets,
            self.sealer,
            mail,
            patience=patience,
        )
        self.site, self.kinds = Site(self.home), job_kinds(self.home)

    def run(self, shard):
        """The real judge grades each shard once for all tests, in both homes."""
        limit = self.home.settings.time_limit
        return once.computed((shard, limit), lambda: run_shard(self._judge, "", shard, limit))

    def send(self, outing):
        """There is no browser, until a test puts one here."""
        return False

    def work_off(self):
        if not self._is_held:
            with self.holding():  # a job may ring too
                worker = Worker(self.home.jobs, self.kinds, self.run, send=self.send)
                self.home.jobs.start_those_due()
                while self.home.jobs.waiting(limit=1):
                    worker.work_off()
                    worker.work_off("side")
                    worker.work_off("browser")

    @contextlib.contextmanager
    def holding(self):
        """Jobs wait, and are not run when the block ends."""
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False

    @contextlib.contextmanager
    def paused(self):
        """Jobs wait until the block ends."""
        with self.holding():
            yield
        self.work_off()

    def visitor(self, token=None, address="127.0.0.1"):
        transport = httpx.WSGITransport(lambda *call: self.site(*call), remote_addr=address)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return Person(transport=transport, base_url="http://localhost", headers=headers)

    def person(self, role="learner"):
        """With a token, and no password."""
        return self.visitor(create_token(self.home, Role(role), None, "test"))

    def try_sign_up(self, name, **fields):
        body = {"username": name, "email": f"{name}@example.com", "password": PASSWORD, **fields}
        return self.visitor().post("/api/v1/auth/sign-up", json=body)

    def member(self, name, **fields):
        return self.visitor(ok(self.try_sign_up(name, **fields), 201)["token"])

    def try_sign_in(self, login, password=PASSWORD, address="127.0.0.1"):
        body = {"login": login, "password": password}
        return self.visitor(address=address).post("/api/v1/auth/sign-in", json=body)


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response):
    """The status and the fields at fault, once the answer is seen to be problem details."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    details = response.json()
    assert details["status"] == response.status_code
    return response.status_code, *(error["field"] for error in details["errors"])


@pytest.fixture
def arena(storage, judge, monkeypatch):
    for name in [name for name in os.environ if name.startswith("QA_ARENA_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("qa_arena.backends._argon2._HASHER", _QUICK_HASHER)
    # Listing the web app's files takes longer than most tests.
    monkeypatch.setattr("qa_arena.entrypoints.wsgi.PAGES", Path(os.devnull))
    return Arena(storage, judge)


@pytest.fixture
def admin(arena):
    return arena.person("admin")


@pytest.fixture
def fee(admin):
    """The fee problem, published."""
    admin.draft()
    return admin.publish()

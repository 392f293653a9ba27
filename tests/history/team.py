"""A person's view of one project."""

import itertools

from tests.arena import ok

from . import junit

_stamps = itertools.count()


class Team:
    def __init__(self, person, name="shop"):
        self.person, self.path = person, f"/api/v1/projects/{name}"

    @classmethod
    def founded_by(cls, person, name="shop"):
        ok(person.post("/api/v1/projects", json={"name": name}), 201)
        return cls(person, name)

    def read(self, path, **params):
        return self.person.read(self.path + path, **params)

    def get(self, path, **params):
        return self.person.get(self.path + path, params=params)

    def post(self, path, **body):
        return self.person.post(self.path + path, json=body)

    def put(self, path, **body):
        return self.person.put(self.path + path, json=body)

    def delete(self, path=""):
        return self.person.delete(self.path + path)

    def try_send(self, *texts, **origin):
        files = [{"name": f"file{at}", "text": text} for at, text in enumerate(texts)]
        return self.post("/runs", files=files, **{"commit": "c1", "branch": "main"} | origin)

    def send(self, *texts, **origin):
        return ok(self.try_send(*texts, **origin), 201)["run"]

    def run(self, marks, **origin):
        """A report that was never sent before."""
        return self.send(junit.report(next(_stamps), **marks), **origin)

    def plan(self, text, name="matrix.csv"):
        return ok(self.put("/matrix", files=[{"name": name, "text": text}]))

    def rule(self, **rules):
        return ok(self.put("/rules", **rules))

    def blocks(self, commit="c1"):
        """The reason of each check that blocks, by its key."""
        gate = self.read("/gate", commit=commit)
        blocked = {c["key"]: c["reason"] for c in gate["checks"] if c["status"] == "blocked"}
        assert gate["passed"] == (not blocked)
        return blocked

    def statuses(self):
        return {one["test"]: one["status"] for one in self.read("/findings")["items"]}


def events(admin, action):
    """Oldest first."""
    return admin.read_all("/api/admin/audit", action=action)[::-1]

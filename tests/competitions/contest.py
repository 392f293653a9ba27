"""A competition and its people, through the API of whichever home `new_person` belongs to."""

import base64
from datetime import UTC, datetime

from tests.arena import ok

COMPETITIONS = "/api/v1/competitions"
PDF = b"%PDF-1.7\n"
CATEGORIES = [{"key": "startup", "title": "Startup"}, {"key": "concept", "title": "Concept"}]


def done(response):
    assert response.is_success, response.text
    return response.json()


def sent(content=PDF, name="plan.pdf"):
    return {"name": name, "base64": base64.b64encode(content).decode()}


def code_in(link):
    return link.partition("#")[2]


def instant(clock, seconds):
    return datetime.fromtimestamp(clock.seconds + seconds, UTC).isoformat()


def ids(rows):
    return [row["id"] if "id" in row else row["entry"]["id"] for row in rows]


class Seat:
    """Paths go on from the competition's. `read`, `do` and `set` insist on success."""

    def __init__(self, person, base, id=None, entry=None):
        self.person, self.base, self.id, self.entry = person, base, id, entry

    def send(self, method, path, **more):
        return self.person.request(method, self.base + path, **more)

    def get(self, path, /, **params):
        return self.send("GET", path, params=params)

    def post(self, path, /, **body):
        return self.send("POST", path, json=body)

    def put(self, path, /, **body):
        return self.send("PUT", path, json=body)

    def delete(self, path):
        return self.send("DELETE", path)

    def read(self, path="", /, **params):
        return ok(self.get(path, **params))

    def do(self, path, /, **body):
        return done(self.post(path, **body))

    def set(self, path, /, **body):
        return done(self.put(path, **body))

    @property
    def own(self):
        return f"/entries/{self.entry}"

    def tasks(self):
        return [task["text"] for task in self.read()["tasks"]]

    def upload(self, round="r1", slot="proposal", content=PDF, name="plan.pdf"):
        return self.put(f"{self.own}/documents/{round}/{slot}", file=sent(content, name))

    def hand_in(self, round="r1"):
        return self.post(f"{self.own}/hand-ins/{round}")

    def download(self, path):
        first = self.read(path)
        parts = [first, *(self.read(path, part=n) for n in range(1, first["parts"]))]
        return b"".join(base64.b64decode(one["base64"]) for one in parts)

    def score(self, round, entry, mark, feedback="", **more):
        marks = mark if isinstance(mark, dict) else {"overall": mark}
        return self.put(
            f"/rounds/{round}/scorecards/{entry}", marks=marks, feedback=feedback, **more
        )

    def to_score(self, round):
        return ids(self.read(f"/rounds/{round}/scorecards")["items"])


class Contest:
    """`rounds` follow the intake, as `r2` and so on. Each is a type, or a type and a config."""

    def __init__(
        self, new_person, *rounds, intake=None, template="blank", categories=None, seat=Seat
    ):
        self.new_person, self.seat, author = new_person, seat, new_person("author")
        body = {"title": "Ocean Prize", "template": template, "categories": categories}
        home = ok(author.post(COMPETITIONS, json=body), 201)
        self.id, self.base = home["id"], f"{COMPETITIONS}/{home['id']}"
        self.boss = seat(author, self.base, home["me"][0]["id"])
        if template == "blank":
            self.settle(juries=[{"key": key, "title": key.title()} for key in ("main", "other")])
        if intake:
            self.configure("r1", **intake)
        for spec in rounds:
            kind, config = (spec, {}) if isinstance(spec, str) else spec
            jury = {"jury": "main"} if kind in ("evaluation", "live_final", "deliberation") else {}
            self.boss.do("/rounds", type=kind, title=kind.title(), config=jury | config)

    def settle(self, **changes):
        home = self.boss.read()
        kept = ("title", "description_md", "is_listed", "categories", "policy", "juries")
        return self.boss.set("", **{name: home[name] for name in kept} | changes)

    def round(self, key):
        return next(one for one in self.boss.read()["rounds"] if one["key"] == key)

    def try_configure(self, key, **changes):
        round = self.round(key)
        spec = {"type": round["type"], "title": round["title"], "config": round["config"] | changes}
        return self.boss.put(f"/rounds/{key}", **spec)

    def configure(self, key, **changes):
        return ok(self.try_configure(key, **changes))

    def open(self, key):
        return self.boss.do(f"/rounds/{key}/open")

    def close(self, key, **body):
        return self.boss.do(f"/rounds/{key}/close", **body)

    def go_on(self, key, **body):
        """Closes it and opens the next."""
        self.close(key, **body)
        return self.open(f"r{int(key[1:]) + 1}")

    def stranger(self, role="learner"):
        return self.seat(self.new_person(role), self.base)

    def joined(self, invitation, **more):
        person, code = self.new_person("learner"), {"code": code_in(invitation["link"])}
        ok(person.post("/api/v1/competition-invitations/acceptance", json=code))
        return self.seat(person, self.base, invitation["member_id"], **more)

    def staff(self, part, name=None, **more):
        return self.joined(self.boss.do("/people", part=part, name=name or part.title(), **more))

    def judge(self, jury="main", name=None, intents=(), **onboarding):
        judge = self.staff("judge", name, jury=jury, intents=[*intents])
        judge.set(f"/people/{judge.id}/onboarding", **onboarding)
        return judge

    def judges(self, count, jury="main"):
        return [self.judge(jury, f"Judge {number + 1}") for number in range(count)]

    def drafted(self, title="Reef", **form):
        team = self.stranger()
        team.entry = team.do("/entries", **{"title": title, "team": f"Team {title}"} | form)["id"]
        return team

    def team(self, title="Reef", **form):
        """That has handed in."""
        team = self.drafted(title, **form)
        ok(team.upload())
        ok(team.hand_in())
        return team

    def fill(self, count, category=""):
        """With entries that are handed in, and have no members."""
        first = len(self.boss.read("/entries", page_size=100)["items"]) + 1
        rows = "".join(f"Entry {n},{category}\n" for n in range(first, first + count))
        file = {"name": "entries.csv", "text": f"Title,Category\n{rows}"}
        return ids(self.boss.do("/entry-imports", file=file)["entries"])

    def begin(self, count=0, teams=0):
        """Runs the intake and opens `r2`. Gives the teams, which have the first numbers."""
        self.open("r1")
        entered = [self.team(f"Reef {number + 1}") for number in range(teams)]
        if count:
            self.fill(count)
        self.go_on("r1")
        return entered

    def assign(self, key="r2"):
        return self.boss.do(f"/rounds/{key}/assignment")

    def evaluate(self, key, judges, mark_of):
        self.assign(key)
        for judge in judges:
            for entry in judge.to_score(key):
                ok(judge.score(key, entry, mark_of(int(entry)), f"On entry {entry}."))

    def audited(self, admin, action):
        """Its events of one kind, the newest first."""
        events = admin.read_all("/api/admin/audit", subject=f"competition:{self.id}")
        return [one for one in events if one["action"] == action]

"""The soak's users. Each notes what the server acknowledged, and looks for it at the end."""

import random
import time
import uuid
from collections import Counter

import httpx

from tests import fee_problem
from tests.arena import Person, ok
from tests.competitions.contest import Contest, code_in, done
from tests.history import junit
from tests.history.team import Team
from tests.studio.rig import Studio, pasted

_TRIES, _BETWEEN_TRIES = 240, 0.5
_TLS = httpx.create_ssl_context()  # unused, but each client would take 20 ms to make its own


class Persistent(Person):
    """Asks again while the server is away, under one key, as a careful client does."""

    def __init__(self, url, token):
        headers = {"Authorization": f"Bearer {token}"}
        super().__init__(base_url=url, headers=headers, timeout=60, trust_env=False, verify=_TLS)

    def send(self, request, **options):
        request.headers["Idempotency-Key"] = uuid.uuid4().hex
        for _ in range(_TRIES):
            try:
                if (answer := super().send(request, **options)).status_code != 503:
                    return answer
            except httpx.TransportError:
                pass
            time.sleep(_BETWEEN_TRIES)
        raise TimeoutError(f"{request.url.path} was never answered")


class Load:
    pause = 1.0  # between two steps

    def __init__(self):
        self.acknowledged = {}
        self.chance = random.Random(type(self).__name__)

    def step(self, number):
        raise NotImplementedError

    def stored(self):
        """Pairs like those of `acknowledged`, as the server now has them."""
        return self.acknowledged.items()

    def differences(self):
        """How many are lost or changed, and how many are there twice or unasked."""
        wanted, found = Counter(self.acknowledged.items()), Counter(self.stored())
        return (wanted - found).total(), (found - wanted).total()


class Submissions(Load):
    # The last sees both bugs and minds neither, so a killed process could pass for a catch.
    _SCORES = {
        fee_problem.WRONG: ("FAILURE", 0),
        fee_problem.WEAK: ("SUCCESS", 30),
        fee_problem.HALF: ("SUCCESS", 65),
        fee_problem.FULL: ("SUCCESS", 100),
        f"{fee_problem.WEAK}    fee(10), fee(50)\n": ("SUCCESS", 30),
    }
    _MOST_WAITING = 4

    def __init__(self, new_person):
        super().__init__()
        self._admin, self._wanted = new_person("admin"), {}
        self._admin.draft()
        self._admin.publish()
        self._learners = [new_person("learner") for _ in range(5)]

    def step(self, number):
        if self._admin.read("/api/admin/queue")["waiting_count"] < self._MOST_WAITING:
            code = self.chance.choice([*self._SCORES])
            id = self.chance.choice(self._learners).submit(f"{code}# {number}\n")
            self.acknowledged[id], self._wanted[id] = f"{code}# {number}\n", self._SCORES[code]

    def stored(self):
        return [(one["id"], self._admin.submission(one["id"])["code"]) for one in self._listed()]

    def verdicts(self):
        """Each as right, wrong, error or unended."""
        kinds = {"ERROR": "error", "PENDING": "unended", "RUNNING": "unended"}
        return Counter(
            "right"
            if (one["status"], one["score"]) == self._wanted.get(one["id"])
            else kinds.get(one["status"], "wrong")
            for one in self._listed()
        )

    def _listed(self):
        path = "/api/v1/submissions"
        return [one for who in self._learners for one in who.read_all(path, page_size=100)]


class Reports(Load):
    def __init__(self, new_person):
        super().__init__()
        self._team = Team.founded_by(new_person("learner"), "history")

    def step(self, number):
        marks = {f"test_{n}": self.chance.choice("PPPPPPPPF") for n in range(200)}
        done(self._team.try_send(junit.report(number, **marks), commit=f"c{number}"))
        failed = [*marks.values()].count("F")
        self.acknowledged[f"c{number}"] = (len(marks) - failed, failed)

    def stored(self):
        runs = self._team.person.read_all(f"{self._team.path}/runs", page_size=100)
        return [(one["commit"], (one["counts"]["passed"], one["counts"]["failed"])) for one in runs]


class Entries(Load):
    def __init__(self, new_person):
        super().__init__()
        self._contest = Contest(new_person)
        self._contest.open("r1")

    def step(self, number):
        with (team := self._contest.stranger()).person:
            team.entry = team.do("/entries", title=f"Entry {number}", team="Team")["id"]
        self.acknowledged[team.entry] = f"Entry {number}"

    def stored(self):
        rows = self._contest.boss.person.read_all(f"{self._contest.base}/entries", page_size=100)
        return [(one["id"], one["title"]) for one in rows]


class Votes(Load):
    pause, _FINALISTS, _TICKETS = 0.5, 10, 1500

    def __init__(self, new_person):
        super().__init__()
        contest = Contest(new_person, ("live_final", {"audience_vote_weight": 0.5}))
        contest.judge()
        contest.begin(self._FINALISTS)
        self._boss = boss = contest.boss
        batches = [boss.do("/rounds/r2/tickets", count=500) for _ in range(self._TICKETS // 500)]
        self._codes = [code_in(one["link"]) for batch in batches for one in batch["items"]]
        boss.do("/rounds/r2/stage", is_audience_open=True)

    def step(self, number):
        if number < self._TICKETS:
            vote = {"code": self._codes[number], "entry": str(1 + number % self._FINALISTS)}
            ok(self._boss.person.post("/api/v1/audience/vote", json=vote))
            self.acknowledged[number] = vote["entry"]

    def differences(self):
        self._boss.do("/rounds/r2/stage", is_audience_open=False)
        wanted = Counter(self.acknowledged.values())
        found = Counter(self._boss.read("/rounds/r2/tickets")["votes"])
        return (wanted - found).total(), (found - wanted).total()


class Sheets(Load):
    """A job reads and plans each, so one whose job was lost has no cases."""

    pause, _CASES = 3.0, 10

    def __init__(self, new_person):
        super().__init__()
        self._studio = Studio.founded_by(new_person("learner"), "studio")

    def step(self, number):
        file = pasted(*range(number, number + self._CASES))
        sheet = ok(self._studio.post("/sheets", name=f"Sheet {number}", file=file), 201)
        self.acknowledged[sheet["id"]] = self._CASES

    def stored(self):
        sheets = self._studio.person.read_all(f"{self._studio.path}/sheets", page_size=100)
        return [(one["id"], one["readiness"]["ready"]) for one in sheets]


class Reads(Load):
    pause = 0.2
    _PATHS = (
        *("problems", "problems/fee", "leaderboard", "problems/fee/leaderboard", "competitions"),
        *("projects/history/runs", "projects/history/findings", "projects/studio/sheets"),
    )

    def __init__(self, new_person):
        super().__init__()
        self._admin = new_person("admin")

    def step(self, number):
        self._admin.read(f"/api/v1/{self.chance.choice(self._PATHS)}")
        self.acknowledged[number] = True


LOADS = (Submissions, Reports, Entries, Votes, Sheets, Reads)

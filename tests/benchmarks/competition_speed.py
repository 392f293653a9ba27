"""Competitions on a real server, over HTTP. Whatever is timed is then read back and counted."""

import contextlib
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from qa_arena.accounts import create_token
from qa_arena.backends import Role, Settings, local_home
from tests.arena import Person, ok
from tests.competitions.contest import CATEGORIES, PDF, Contest, code_in
from tests.served import Served

from .timing import Figure

CROWD = 500
JUDGES, REVIEWS_EACH, JURORS, FINALISTS = 30, 3, 15, 10
TEAMS_AT_ONCE = 50
DOCUMENT = PDF + random.Random(0).randbytes(200_000)

_TLS = httpx.create_ssl_context()  # unused, but each client would take 20 ms to make its own


def assignment():
    yield _assignment(CROWD, at_most=3)


def larger_assignment():
    yield _assignment(4 * CROWD)


def _assignment(entries, **goal):
    """Each run has a competition of its own. The first also imports networkx in the server."""
    with _people() as new_person:
        seconds = [_assigned(new_person, entries, random.Random(run)) for run in range(3)]
    detail = f"the slowest of {', '.join(f'{one:.2f}' for one in seconds)}"
    return Figure(f"{entries:,} entries over {JUDGES} judges", max(seconds), "s", detail, **goal)


def _assigned(new_person, entries, lot):
    config = {"reviews_per_entry": REVIEWS_EACH}
    contest = Contest(new_person, ("evaluation", config), categories=CATEGORIES)
    boss, cap = contest.boss, entries * REVIEWS_EACH // JUDGES
    contest.settle(policy={"cap": cap, "buffer": cap // 5})
    schools = {str(n): f"School {lot.randrange(2 * JUDGES)}" for n in range(1, entries + 1)}
    rows = "".join(f"Entry {n},{lot.choice(CATEGORIES)['key']},{s}\n" for n, s in schools.items())
    boss.do("/entry-imports", file={"name": "all.csv", "text": f"Title,Category,School\n{rows}"})
    judges = [
        contest.judge(
            affiliations=[f"School {n}"],
            ratio={"startup": 1 + n % 3, "concept": 2} if n % 2 else None,
            cap=cap * 4 // 5 if n % 5 == 0 else None,
        )
        for n in range(JUDGES)
    ]
    pairs = [(judge.id, entry) for judge in judges for entry in schools]
    barred = {
        (j.id, e) for n, j in enumerate(judges) for e in schools if schools[e] == f"School {n}"
    }
    declared = lot.sample(pairs, entries // 5)
    for judge, entry in declared:
        boss.set(f"/people/{judge}/conflicts/{entry}")
    barred.update(declared)
    intended = lot.sample([one for one in pairs if one not in barred], entries // 10)
    for judge, entry in intended:
        boss.do("/rounds/r2/intents", judge=judge, entry=entry)
    contest.begin()

    seconds = _timed(contest.assign)

    loads = boss.read("/rounds/r2/assignment")["judges"]
    placed = {(one["judge"]["id"], entry) for one in loads for entry in one["entries"]}
    assert Counter(entry for _, entry in placed) == dict.fromkeys(schools, REVIEWS_EACH)
    assert placed.isdisjoint(barred)
    assert placed.issuperset(intended)
    assert all(len(one["entries"]) <= one["terms"]["cap"] + one["terms"]["buffer"] for one in loads)
    return seconds


def tally():
    config = {"mode": "FULL_RANKING", "tie_break_method": "ADMIN_DECIDES"}
    session, lot, seconds = "/rounds/r2/sessions/general", random.Random(0), []
    with _people() as new_person:
        contest = Contest(new_person, ("deliberation", config))
        boss, jurors = contest.boss, contest.judges(JURORS)
        contest.begin(FINALISTS)
        for _ in range(9):
            points, entries = Counter(), boss.do(f"{session}/start")["poll"]["candidates"]
            for juror in jurors:
                juror.set(
                    f"{session}/ballot", poll=1, ranking=(own := lot.sample(entries, FINALISTS))
                )
                points.update({entry: FINALISTS - place for place, entry in enumerate(own)})
            seconds.append(_timed(lambda: boss.do(f"{session}/close")))
            (counted,) = boss.read("/rounds/r2/sessions")["items"]
            assert {row["entry"]: row["points"] for row in counted["result"]} == points
            boss.do(f"{session}/restart", reason="Once more.")
    yield _slowest(f"{JURORS} rankings of {FINALISTS} tallied", seconds, 500)


def documents():
    """The judge has an affiliation, as real ones do, so their conflicts have to be worked out."""
    with _people() as new_person:
        contest = Contest(new_person, "submission", "submission", "evaluation")
        judge = contest.judge(affiliations=["School 1"])
        contest.open("r1")
        team = contest.drafted()
        others = contest.fill(CROWD - 1)
        for round, slot in (("r1", "proposal"), ("r2", "report"), ("r3", "report")):
            ok(team.upload(round, slot, DOCUMENT))
            ok(team.hand_in(round))
            if round != "r1":
                _hand_in_for(contest, others, round)
            contest.go_on(round)
        contest.boss.do("/rounds/r4/intents", judge=judge.id, entry=team.entry)
        contest.settle(policy={"cap": 50})
        contest.assign("r4")

        def read():
            rounds = judge.read(team.own)["documents"]
            files = (one["slots"][0]["current"]["file"]["id"] for one in rounds)
            assert [judge.download(f"{team.own}/files/{one}") for one in files] == [DOCUMENT] * 3

        yield _slowest("three rounds of documents read", [_timed(read) for _ in range(20)], 200)


def _hand_in_for(contest, entries, round):
    """With no file, which the slot stops asking for."""
    slots = [one | {"is_required": False} for one in contest.round(round)["config"]["slots"]]
    contest.configure(round, slots=slots)
    for entry in entries:
        contest.boss.do(f"/entries/{entry}/hand-ins/{round}", reason="By post.")


def intakes():
    with _people() as new_person:
        contest = Contest(new_person)
        contest.open("r1")
        teams = [contest.stranger() for _ in range(CROWD)]

        def enter(number):
            team = teams[number]
            with team.person, contextlib.suppress(AssertionError, httpx.TransportError):
                team.entry = team.do("/entries", title=f"Entry {number}", team="Team")["id"]
                ok(team.upload(content=DOCUMENT + b"%d" % number))
                ok(team.hand_in())

        with ThreadPoolExecutor(TEAMS_AT_ONCE) as pool:
            seconds = _timed(lambda: [*pool.map(enter, range(CROWD))])
        boss = contest.boss
        rows = boss.person.read_all(f"{contest.base}/entries", page_size=100)
        whole = {one["title"] for one in rows if one["handed_in"] and _is_whole(boss, one)}
    assert len(rows) <= CROWD
    detail = f"{TEAMS_AT_ONCE} at a time, and no request is sent again"
    yield Figure(f"lost of {CROWD} intakes", CROWD - len(whole), "", detail, at_most=0)
    yield Figure(f"{CROWD} intakes", seconds, "s", "", at_most=60)


def _is_whole(boss, row):
    (round,) = boss.read(path := f"/entries/{row['id']}")["documents"]
    content = boss.download(f"{path}/files/{round['slots'][0]['current']['file']['id']}")
    return content == DOCUMENT + row["title"].removeprefix("Entry ").encode()


def votes():
    """Each voter has a thread and a connection, and all are let go together."""
    with _people() as new_person:
        contest = Contest(new_person, ("live_final", {"audience_vote_weight": 0.5}))
        boss, start = contest.boss, threading.Barrier(CROWD)
        contest.judge()
        contest.begin(FINALISTS)
        tickets = boss.do("/rounds/r2/tickets", count=CROWD)["items"]
        cast = {code_in(one["link"]): str(1 + one["number"] % FINALISTS) for one in tickets}
        boss.do("/rounds/r2/stage", is_audience_open=True)

        def vote(code):
            with _client(boss.person.base_url) as phone, contextlib.suppress(httpx.TransportError):
                start.wait()
                sent = time.perf_counter()
                phone.post("/api/v1/audience/vote", json={"code": code, "entry": cast[code]})
            return time.perf_counter() - sent

        with ThreadPoolExecutor(CROWD) as pool:
            waits = [*pool.map(vote, cast)]
        boss.do("/rounds/r2/stage", is_audience_open=False)
        counted, wanted = Counter(boss.read("/rounds/r2/tickets")["votes"]), Counter(cast.values())
    assert counted <= wanted
    detail = f"half waited {statistics.median(waits):.1f} s, the last {max(waits):.1f} s"
    yield Figure(
        f"lost of {CROWD} votes at once", (wanted - counted).total(), "", detail, at_most=0
    )


@contextlib.contextmanager
def _people():
    """Tokens are made here, since a command for each of 500 would take minutes."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder), workers=1, start_broker=False) as site,
        contextlib.ExitStack() as clients,
    ):
        home = local_home(Settings(data=site.data))

        def new_person(role):
            token = create_token(home, Role(role), None, "benchmark")
            clients.callback((client := _client(site.url, Authorization=f"Bearer {token}")).close)
            return client

        yield new_person


def _client(url, **headers):
    return Person(base_url=url, headers=headers, timeout=120, trust_env=False, verify=_TLS)


def _timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _slowest(name, seconds, milliseconds):
    detail = f"the slowest of {len(seconds)}; the median is {1000 * statistics.median(seconds):.0f}"
    return Figure(name, 1000 * max(seconds), "ms", detail, at_most=milliseconds)

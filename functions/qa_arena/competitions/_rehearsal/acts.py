"""What happens while a round is open.

Each act yields once, where a rehearsal that ends in its round stops: people have work left there.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from . import words
from .cast import Cast, Person, code_in, document
from .setting_up import change_settings

_SCHOOLS = 9
_TICKETS, _VOTERS = 50, 40


class Scene(NamedTuple):
    cast: Cast
    round: Any
    entrants: list[str]  # of the intake, the numbers of the teams that will enter

    @property
    def path(self) -> str:
        return f"/rounds/{self.round['key']}"


def intake(scene: Scene) -> Iterator[None]:
    cast, categories = scene.cast, [*words.CATEGORIES]
    for number in map(int, scene.entrants):
        team = cast.person("team", words.TEAM, number)
        school = cast.say(words.SCHOOL, number=cast.lot.randint(1, _SCHOOLS))
        entry = cast.call(
            team,
            "POST",
            "/entries",
            title=cast.say(words.ENTRY, number=number),
            team=team.name,
            category=categories[(number - 1) % len(categories)],
            affiliation="" if number % 20 == 3 else school,  # ineligible
            summary="" if number == 6 else cast.say(words.SUMMARY, number=number),  # for a ruling
        )["id"]
        cast.teams[entry], cast.merits[entry] = team, cast.lot.triangular(0.3, 0.9)
    yield from _hand_in(scene, [*cast.teams])
    change_settings(cast, is_listed=False)  # it had to be listed for the teams to enter


def submission(scene: Scene) -> Iterator[None]:
    yield from _hand_in(scene, scene.entrants)


def _hand_in(scene: Scene, entries: list[str]) -> Iterator[None]:
    cast, key, slot = scene.cast, scene.round["key"], scene.round["config"]["slots"][0]["key"]
    for entry in reversed(entries):
        if entry == entries[0]:
            yield
        team, own = cast.teams[entry], f"/entries/{entry}"
        cast.call(team, "PUT", f"{own}/documents/{key}/{slot}", file=document(slot, entry))
        cast.call(team, "POST", f"{own}/hand-ins/{key}")


def filtering(scene: Scene) -> Iterator[None]:
    yield
    cast = scene.cast
    for row in cast.organise("GET", f"{scene.path}/screening")["items"]:
        path = f"{scene.path}/rulings/{row['entry']['id']}"
        if row["entry"]["id"] not in cast.teams:  # from a real user of a folder that is served
            cast.organise("PUT", path, status="INELIGIBLE", reason=cast.say(words.RULED_OUT))
        elif row["status"] == "MANUAL_REVIEW":
            cast.organise("PUT", path, status="ELIGIBLE", reason=cast.say(words.RULED_IN))


def evaluation(scene: Scene) -> Iterator[None]:
    cast, jury = scene.cast, scene.round["config"]["jury"]
    (first, *others), entry = cast.jury(jury), scene.entrants[0]
    if jury == "jury-1":
        cast.organise("POST", f"{scene.path}/intents", entry=entry, judge=first.members[jury])
        for judge in others[-1:]:  # never the only judge
            path = f"/people/{judge.members[jury]}/conflicts/{entry}"
            cast.organise("PUT", path, reason=cast.say(words.CONFLICT))
    cast.organise("POST", f"{scene.path}/assignment")
    for judge in others:
        _score_all(scene, judge)
    yield
    _score_all(scene, first)
    if jury == "jury-2":
        _give_award(scene, [first, *others[:2]])


def _score_all(scene: Scene, judge: Person) -> None:
    cast, rubric = scene.cast, scene.round["config"]["rubric"]
    for card in cast.call(judge, "GET", f"{scene.path}/scorecards")["items"]:
        if card["submitted"] or card["why_shut"]:
            continue
        entry = card["entry"]["id"]
        opinions = [cast.opinion(entry, judge.leaning) for _ in rubric]
        marks = {c["key"]: round(c["top_mark"] * o) for c, o in zip(rubric, opinions, strict=True)}
        mean = sum(opinions) / len(opinions)
        feedback = cast.say(words.FEEDBACK[(mean > 0.5) + (mean > 0.7)])
        cast.call(judge, "PUT", f"{scene.path}/scorecards/{entry}", marks=marks, feedback=feedback)


def _give_award(scene: Scene, judges: list[Person]) -> None:
    cast, members = scene.cast, [one.members[scene.round["config"]["jury"]] for one in judges]
    terms = {"title": cast.say(words.AWARD), "round": scene.round["key"], "judges": members}
    path = f"/awards/{cast.organise('POST', '/awards', **terms)['id']}"
    cast.organise("POST", f"{path}/confirmation")
    for judge in judges:
        (award,) = cast.call(judge, "GET", "/awards")["items"]
        if award["can_pick"]:
            favourite = cast.ranking([one["id"] for one in award["pool"]])[0]
            cast.call(judge, "PUT", f"{path}/pick", entry=favourite)
    # An only judge has decided it by picking.
    if judges[1:] and (award := cast.organise("POST", f"{path}/decision"))["status"] == "tied":
        level = [one for one, n in award["votes"].items() if n == max(award["votes"].values())]
        winner, reason = cast.lot.choice(level), cast.say(words.BY_LOT)
        cast.organise("POST", f"{path}/decision", winner=winner, reason=reason)


def mentoring(scene: Scene) -> Iterator[None]:
    cast, shared = scene.cast, {}
    for row in cast.organise("POST", f"{scene.path}/mentors", spreads=True)["items"]:
        entry, mentor = row["entry"]["id"], cast.mentors[row["mentor"]["id"]]
        team, posts = cast.teams[entry], f"{scene.path}/workspaces/{entry}/posts"
        cast.call(mentor, "POST", posts, text=cast.say(words.GREETING))
        report = document("revised report", entry)
        file = cast.call(team, "POST", posts, text=cast.say(words.DRAFT), file=report)["id"]
        comment = cast.call(mentor, "POST", posts, text=cast.say(words.COMMENT), reply_to=file)
        cast.call(team, "POST", posts, text=cast.say(words.THANKS), reply_to=comment["id"])
        shared[f"{posts}/{file}"] = team
    yield
    for post, team in shared.items():
        cast.call(team, "POST", f"{post}/promotion", slot="report")


def live_final(scene: Scene) -> Iterator[None]:
    cast, stage = scene.cast, f"{scene.path}/stage"
    tickets = cast.organise("POST", f"{scene.path}/tickets", count=_TICKETS)["items"]
    cast.organise("POST", stage, is_jury_open=True, is_audience_open=True)
    for entry in scene.entrants:
        cast.organise("POST", stage, cursor=entry, timer="start")
        if entry == scene.entrants[-1]:
            for ticket in tickets[:_VOTERS]:
                vote = {"code": code_in(ticket["link"]), "entry": cast.ranking(scene.entrants)[0]}
                cast.organise("POST", "/api/v1/audience/vote", **vote)  # it reads no token
            cast.spare_ticket = tickets[-1]["link"]
            yield
        for judge in cast.jury(scene.round["config"]["jury"]):
            _score_all(scene, judge)
    cast.organise("POST", stage, is_audience_open=False)
    cast.spare_ticket = None


def deliberation(scene: Scene) -> Iterator[None]:
    cast, sessions = scene.cast, f"{scene.path}/sessions"
    started = [
        cast.organise("POST", f"{sessions}/{one['category']}/start")
        for one in cast.organise("GET", sessions)["items"]
    ]
    first, *others = jury = cast.jury(scene.round["config"]["jury"])
    for session in started:
        _vote(scene, session, others)
    yield
    for session in started:
        path, voters = f"{sessions}/{session['category']}", [first]
        while session["status"] != "TALLIED":
            if session["status"] == "TIED":
                order = cast.lot.sample(session["tie"], len(session["tie"]))
                reason = cast.say(words.BY_LOT)
                session = cast.organise("POST", f"{path}/decision", order=order, reason=reason)
            else:
                _vote(scene, session, voters)
                session, voters = cast.organise("POST", f"{path}/close"), jury
        cast.organise("POST", f"{path}/lock")


def _vote(scene: Scene, session: Any, judges: list[Person]) -> None:
    cast, poll, jury = scene.cast, session["poll"], scene.round["config"]["jury"]
    present = {one["juror"]["id"] for one in session["roll"] if one["attendance"] == "PRESENT"}
    for judge in (one for one in judges if one.members[jury] in present):
        path = f"{scene.path}/sessions/{session['category']}/ballot"
        cast.call(judge, "PUT", path, poll=poll["number"], ranking=cast.ranking(poll["candidates"]))


ACTS: dict[str, Callable[[Scene], Iterator[None]]] = {
    act.__name__: act
    for act in (intake, filtering, evaluation, submission, mentoring, live_final, deliberation)
}

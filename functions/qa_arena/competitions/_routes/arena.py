"""An arena round: its problems, the teams' attempts, and the scoreboard."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from ... import accounts, assessments, problems, submissions
from ...backends import Refusal, now
from ...language import Phrase
from .._attempts import Attempt, Attempts, ProblemSet, terms_id
from .._records import Round
from .._results import kept_standings
from .._rounds.arena import ArenaConfig
from .._rounds.base import check_timing
from .access import ORGANISER, ROUND, TEAM, Routes
from .views import StandingRow, check_is_in, standing_rows

_MOST_REGRADES = 10  # at a time, to fit in one transaction
_NO_SUCH_PROBLEM = Phrase("This round has no such problem.", "이 라운드에 없는 문제입니다.")
_NO_SUCH_ATTEMPT = Phrase("There is no such attempt.", "그런 제출이 없습니다.")
_NO_ATTEMPTS = Phrase(
    "Your team has no attempts left on this problem.", "이 문제에 남은 팀의 제출 횟수가 없습니다."
)
_NO_TRIALS = Phrase(
    "Your team has no trial runs left on this problem.",
    "이 문제에 남은 팀의 시험 실행 횟수가 없습니다.",
)


class ArenaProblem(BaseModel):
    id: int
    slug: str
    title: str


class ArenaWork(ArenaProblem):
    best: int | None
    attempts_left: int
    trials_left: int
    attempts: list[Attempt]


class ArenaView(BaseModel):
    problems: Annotated[list[ArenaWork], Field(description="For a team, none before the window")]
    can_submit: bool
    warnings: Annotated[list[str], Field(description="For organisers: problems that are exposed")]
    now: Annotated[datetime, Field(description="The server's time, to count down from")]


class AttemptCode(BaseModel):
    code: str


class ScoreboardRow(StandingRow):
    bests: Annotated[list[int | None], Field(description="On each problem")]
    hidden: Annotated[list[int], Field(description="On each, the attempts since the freeze")]


class Scoreboard(BaseModel):
    problems: list[ArenaProblem]
    rows: list[ScoreboardRow]
    frozen_at: datetime | None
    is_final: bool


class RegradeCount(BaseModel):
    count: int


def add_routes(routes: Routes) -> None:
    api, home, store = routes.api, routes.home, routes.home.store

    def pinned_in(round: Round, config: ArenaConfig) -> list[assessments.Pinned]:
        """Nobody but an organiser learns of a problem before the window opens."""
        has_begun = round.status != "planned" and config.timing_at(now()) != "early"
        return (
            routes.event.of_round(ProblemSet, round).problems
            if has_begun or routes.is_organiser
            else []
        )

    def problem_in(round: Round, config: ArenaConfig, name: int | str) -> assessments.Pinned:
        if not routes.is_organiser:
            check_is_in(routes.event, round, routes.event.entry(routes.own_entry_id or ""))
        for pinned in (p for p in pinned_in(round, config) if str(name) in (str(p.id), p.slug)):
            return pinned
        raise Refusal(404, _NO_SUCH_PROBLEM)

    def attempts_of(round: Round, entry_id: str) -> Attempts:
        return routes.event.stored(Attempts(round=round.key, entry=entry_id))

    def named(pinned: assessments.Pinned) -> ArenaProblem:
        return ArenaProblem(id=pinned.id, slug=pinned.slug, title=pinned.title.say(api.language))

    @routes.on("GET", "/problem-choices", ORGANISER)
    def list_arena_choices(competition: str) -> assessments.ProblemChoices:
        """The problems that one may set in an arena, the private ones first"""
        return assessments.choices_for(store, api.caller, api.language)

    @routes.on("GET", f"{ROUND}/arena", ORGANISER, TEAM)
    def read_arena(competition: str, round_key: str, entry: str = "") -> ArenaView:
        """Its problems, with one's own team's attempts. An organiser names an entry for those"""
        round, config = routes.round(round_key, ArenaConfig)
        entry_id = routes.managed_entry(entry).id if entry else routes.own_entry_id or ""
        is_in = entry_id in round.entrants
        pinned, own = (
            pinned_in(round, config) if is_in or routes.is_organiser else [],
            attempts_of(round, entry_id),
        )
        warnings = assessments.warnings_about(store, pinned) if routes.is_organiser else []
        return ArenaView(
            problems=[
                ArenaWork(
                    **vars(named(one)),
                    best=best.score if (best := own.best_on(one.id)) else None,
                    attempts_left=max(0, config.max_attempts - len(own.spent_on(one.id))),
                    trials_left=max(0, config.max_trials - own.trials.get(one.id, 0)),
                    attempts=[sent for sent in own.items if sent.problem_id == one.id],
                )
                for one in pinned
            ],
            can_submit=is_in
            and not routes.is_organiser
            and round.status == "open"
            and config.accepts_at(now()),
            warnings=[one.say(api.language) for one in warnings],
            now=now(),
        )

    @routes.on("GET", f"{ROUND}/problems/<problem>", ORGANISER, TEAM)
    def read_arena_problem(competition: str, round_key: str, problem: str) -> problems.ProblemPage:
        """One of its problems, by id or slug"""
        pinned = problem_in(*routes.round(round_key, ArenaConfig), problem)
        return problems.problem_page(
            home, problems.require_entry(store, pinned.id), pinned.version, api.language
        )

    @routes.on("POST", f"{ROUND}/submissions", TEAM, status=202, creates=True)
    def submit_in_arena(
        competition: str, round_key: str, body: submissions.NewSubmission
    ) -> submissions.Accepted:
        """Spend one of the team's attempts or trial runs. It counts however late it is graded"""
        event, (round, config) = routes.event, routes.round(round_key, ArenaConfig, "open")
        check_timing(config, routes.arrival)
        pinned, user = problem_in(round, config, body.problem_id), accounts.calling_user(api)
        own = attempts_of(round, routes.own_entry_id or "")
        if body.trial and own.trials.get(pinned.id, 0) >= config.max_trials:
            raise Refusal(409, _NO_TRIALS)
        if not body.trial and len(own.spent_on(pinned.id)) >= config.max_attempts:
            raise Refusal(409, _NO_ATTEMPTS)
        allowance = submissions.intake_allowance(home, user.id, is_trial=body.trial)
        submission, writes = submissions.take_in(
            home,
            user,
            problems.require_entry(store, pinned.id),
            pinned.version,
            body.code,
            is_trial=body.trial,
            language=api.language,
            assessment_id=terms_id(event.id, round.key),
            competition_id=event.id,
            entry_id=own.entry,
        )
        if body.trial:
            own.trials[pinned.id] = own.trials.get(pinned.id, 0) + 1
        else:
            own.items.append(
                Attempt(submission_id=submission.id, problem_id=pinned.id, at=routes.arrival)
            )
            new = {"round": round.key, "entry": own.entry, "submission": submission.id}
            writes += routes.audit("arena.attempt", new={**new})
        answer = submissions.Accepted(submission_id=submission.id, status=submission.status)
        committed = event.aside if body.trial else event.contribution
        with submissions.minding_erasure(home, submission):
            api.create(committed([*writes, event.save(own), allowance]), answer)
        home.jobs.ring()
        return answer

    @routes.on("GET", f"{ROUND}/attempts/<submission_id>", ORGANISER, TEAM)
    def read_attempt_code(competition: str, round_key: str, submission_id: str) -> AttemptCode:
        """The suite of an attempt, whoever in the team sent it"""
        event, (round, _) = routes.event, routes.round(round_key, ArenaConfig)
        sent = submissions.find_submission(store, submission_id)
        if not (sent and sent.assessment_id == terms_id(event.id, round.key) and not sent.is_trial):
            raise Refusal(404, _NO_SUCH_ATTEMPT)
        if not routes.is_organiser and sent.entry_id != routes.own_entry_id:
            raise Refusal(404, _NO_SUCH_ATTEMPT)
        return AttemptCode(code=submissions.read_code(home.blobs, sent))

    @routes.on("POST", f"{ROUND}/regrading", ORGANISER)
    def regrade_attempts(competition: str, round_key: str) -> RegradeCount:
        """Grade again up to ten attempts that could not be graded, where teams have some left"""
        event, (round, config) = routes.event, routes.round(round_key, ArenaConfig, "open")
        versions = {one.id: one.version for one in event.of_round(ProblemSet, round).problems}
        writes, count = [], 0
        for own in config.attempts(event, round).values():
            for attempt in (one for one in own.items if one.status == "ERROR"):
                has_room = (
                    count < _MOST_REGRADES
                    and len(own.spent_on(attempt.problem_id)) < config.max_attempts
                )
                sent = has_room and submissions.find_submission(store, attempt.submission_id)
                if sent and (again := submissions.regrade(home, sent, versions[sent.problem_id])):
                    attempt.status, count = "GRADING", count + 1
                    writes += [*again, event.save(own)]
        routes.decide(
            *writes, *routes.audit("arena.regrade", new={"round": round.key, "count": count})
        )
        home.jobs.ring()
        return RegradeCount(count=count)

    @routes.on("GET", f"{ROUND}/scoreboard")
    def read_scoreboard(competition: str, round_key: str, thawed: bool = False) -> Scoreboard:
        """The ranking. From the freeze until the round closes, only organisers can thaw it"""
        event, (round, config) = routes.event, routes.round(round_key, ArenaConfig)
        is_final, pinned = round.status == "closed", pinned_in(round, config)
        is_shown = is_final or (thawed and routes.is_organiser)
        frozen_at = (
            config.freezes_at
            if not is_shown and config.freezes_at and config.freezes_at <= now()
            else None
        )
        standings = (
            kept_standings(event, round)
            if is_final
            else config.ranked(event, round, frozen_at).standings
        )
        sent = config.attempts(event, round)
        rows = [
            ScoreboardRow(
                **vars(row),
                bests=[
                    best.score if (best := own.best_on(one.id, frozen_at)) else None
                    for one in pinned
                ],
                hidden=[
                    sum(bool(frozen_at and a.at >= frozen_at) for a in own.spent_on(one.id))
                    for one in pinned
                ],
            )
            for row in standing_rows(event, standings)
            for own in [sent[row.entry.id]]
        ]
        return Scoreboard(
            problems=[*map(named, pinned)], rows=rows, frozen_at=frozen_at, is_final=is_final
        )

"""`/api/v1/assessments`: sitting one."""

from .. import accounts, audit, problems, submissions
from ..backends import Api, Cursor, Page, PageSize, Refusal, Role, delete, now
from ..language import Phrase
from ._assessment import NO_SUCH_ASSESSMENT, Assessment, Pinned, find_assessment
from ._candidate import Candidate, Pointer, candidate_at, candidate_for
from ._clock import Phase, due_at, phase_of
from ._closing import close_now, timed
from ._counting import count_sent
from ._sitting import Sitting, SittingRow, sitting_of, terms_for

_ONE = "/api/v1/assessments/<assessment_id>"
_NOT_IN_IT = Phrase("The assessment has no such problem.", "이 평가에 없는 문제입니다.")
_WHY_NOT: dict[Phase, Phrase] = {
    "early": Phrase("The assessment has not opened yet.", "아직 응시 기간이 아닙니다."),
    "ready": Phrase("Start the assessment first.", "먼저 평가를 시작하세요."),
    "missed": Phrase("The assessment has closed.", "응시 기간이 끝났습니다."),
    "over": Phrase(
        "Your assessment is over. What you sent in time counts.",
        "평가가 끝났습니다. 시간 안에 보낸 제출은 반영됩니다.",
    ),
}


def add_routes(api: Api) -> None:
    home, store = api.home, api.home.store

    def own(assessment_id: str, *allowed: Phase) -> tuple[Assessment, Candidate, Phase]:
        # A request that is run again, after a conflict, is no later for that.
        arrived_at = api.once("arrival", now)
        candidate = candidate_for(store, api.caller.id, assessment_id)
        if not (candidate and (assessment := find_assessment(store, assessment_id))):
            raise Refusal(404, NO_SUCH_ASSESSMENT)
        phase = phase_of(assessment, candidate, arrived_at)
        if allowed and phase not in allowed:
            raise Refusal(409, _WHY_NOT[phase])
        return assessment, candidate, phase

    def problem_in(assessment: Assessment, name: int | str) -> tuple[problems.Entry, Pinned]:
        if (pinned := assessment.find_problem(name)) is None:
            raise Refusal(404, _NOT_IN_IT)
        return problems.require_entry(store, pinned.id), pinned

    @api.on("GET", "/api/v1/assessments", who=Role.LEARNER)
    def list_sittings(cursor: Cursor = None, page_size: PageSize = 20) -> Page[SittingRow]:
        """The assessments whose invitations one has accepted, newest first"""
        partition, after, rows = accounts.partition_of(api.caller.id), api.position(cursor), []
        for at, pointer in store.query(
            Pointer, partition, "candidacy#", after=after, reverse=True, limit=page_size + 1
        ):
            assessment = find_assessment(store, pointer.assessment_id)
            if assessment and (candidate := candidate_at(store, pointer)):
                rows.append((at, SittingRow(**vars(terms_for(assessment, candidate)))))
        return Page[SittingRow].of(rows, page_size)

    @api.on("GET", _ONE, who=Role.LEARNER)
    def read_sitting(assessment_id: str) -> Sitting:
        """One's own clock, problems and attempts"""
        assessment, candidate, _ = own(assessment_id)
        return sitting_of(store, assessment, candidate, api.language)

    @api.on("POST", f"{_ONE}/start", who=Role.LEARNER)
    def start_sitting(assessment_id: str) -> Sitting:
        """Start the clock. It cannot be stopped, and a repeat does not start it again."""
        assessment, candidate, phase = own(assessment_id, "ready", "running")
        if phase == "ready":
            candidate.started_at = api.once("arrival", now)
            candidate.due_at = due_at(assessment, candidate.started_at)
            new = {"due_at": candidate.due_at.isoformat()}
            event = audit.record(
                store, api.caller.id, "candidate.start", candidate.subject, new={**new}
            )
            store.commit([candidate.write(), *timed(home, assessment, candidate), *event])
        return sitting_of(store, assessment, candidate, api.language)

    @api.on("GET", f"{_ONE}/problems/<problem>", who=Role.LEARNER)
    def read_sitting_problem(assessment_id: str, problem: str) -> problems.ProblemPage:
        """One of its problems, by id or slug, once one has started"""
        assessment, _, _ = own(assessment_id, "running", "over")
        entry, pinned = problem_in(assessment, problem)
        return problems.problem_page(home, entry, pinned.version, api.language)

    @api.on("POST", f"{_ONE}/submissions", who=Role.LEARNER, status=202, creates=True)
    def submit_in_sitting(
        assessment_id: str, body: submissions.NewSubmission
    ) -> submissions.Accepted:
        """Spend an attempt or a trial run. What is accepted counts, however late it is graded."""
        assessment, candidate, _ = own(assessment_id, "running")
        (entry, pinned), user = problem_in(assessment, body.problem_id), accounts.calling_user(api)
        count_sent(assessment, candidate.work_on(entry.id), is_trial=body.trial)
        allowance = submissions.intake_allowance(home, user.id, is_trial=body.trial)
        submission, writes = submissions.take_in(
            home,
            user,
            entry,
            pinned.version,
            body.code,
            is_trial=body.trial,
            language=api.language,
            assessment_id=assessment.id,
        )
        if not body.trial:
            candidate.being_graded.add(submission.id)
            candidate.reopen()  # the sitting may have been closed while this was on its way
        event = audit.record(
            store,
            user.id,
            "candidate.trial" if body.trial else "candidate.attempt",
            candidate.subject,
            new={"problem": entry.id, "submission": submission.id},
        )
        answer = submissions.Accepted(submission_id=submission.id, status=submission.status)
        with submissions.minding_erasure(home, submission):
            api.create([*writes, candidate.write(), allowance, *event], answer)
        home.jobs.ring()
        return answer

    @api.on("POST", f"{_ONE}/finish", who=Role.LEARNER)
    def finish_sitting(assessment_id: str) -> Sitting:
        """Hand in before the deadline. Nothing can be sent afterwards."""
        assessment, candidate, phase = own(assessment_id, "running", "over")
        if phase == "running":
            candidate.handed_in_at, actor = api.once("arrival", now), api.caller.id
            store.commit(
                [
                    candidate.write(),
                    delete(submissions.practice_ban_key(actor, assessment.id)),
                    *close_now(home, candidate),
                    *audit.record(store, actor, "candidate.finish", candidate.subject),
                ]
            )
            home.jobs.ring()
        return sitting_of(store, assessment, candidate, api.language)

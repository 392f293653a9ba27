"""`/api/v1/assessment-invitations`. The code travels in the body, where no log sees it."""

from typing import Annotated

from pydantic import Field

from .. import accounts, audit
from ..backends import Api, Body, Refusal, Role, save
from ..language import Phrase
from ._assessment import Assessment, find_assessment
from ._candidate import Candidate, candidacy_key, candidate_for
from ._invitations import invited_by
from ._sitting import Sitting, SittingTerms, sitting_of, terms_for

_UNKNOWN = Phrase(
    "This invitation is not valid. Ask whoever sent it for a new link.",
    "유효하지 않은 초대입니다. 보낸 사람에게 새 링크를 요청하세요.",
)
_TAKEN = Phrase(
    "Another account has accepted this invitation.", "다른 계정이 이미 수락한 초대입니다."
)
_ONE_PLACE_EACH = Phrase(
    "Your account has a place in this assessment already.", "이미 이 평가에 등록된 계정입니다."
)


class InvitationCode(Body):
    code: Annotated[str, Field(min_length=1, max_length=256, description="What follows the `#`")]


class InvitationPreview(SittingTerms):
    is_accepted: bool


def add_routes(api: Api) -> None:
    store = api.home.store

    def invited(code: str) -> tuple[Assessment, Candidate]:
        candidate = invited_by(store, code)
        if candidate and (assessment := find_assessment(store, candidate.assessment_id)):
            return assessment, candidate
        raise Refusal(404, _UNKNOWN, field="code")

    @api.on("POST", "/api/v1/assessment-invitations/preview", who="anyone")
    def preview_invitation(body: InvitationCode) -> InvitationPreview:
        """What an invitation is to. With no account, give the same code to `auth/sign-up`."""
        assessment, candidate = invited(body.code)
        terms = terms_for(assessment, candidate)
        return InvitationPreview(**vars(terms), is_accepted=candidate.user_id is not None)

    @api.on("POST", "/api/v1/assessment-invitations/acceptance", who=Role.LEARNER)
    def accept_invitation(body: InvitationCode) -> Sitting:
        """Tie an invitation to one's account. This does not start the clock."""
        (assessment, candidate), user = invited(body.code), accounts.calling_user(api)
        if candidate.user_id not in (None, user.id):
            raise Refusal(409, _TAKEN, field="code")
        if candidate.user_id is None:
            if candidate_for(store, user.id, assessment.id):
                raise Refusal(409, _ONE_PLACE_EACH, field="code")
            candidate.user_id, candidate.username = user.id, user.username
            store.commit(
                [
                    candidate.write(),
                    save(candidacy_key(user.id, assessment.id), candidate.pointer),
                    accounts.withdraw_pass(candidate.code_digest),
                    accounts.still_exists(user),
                    *audit.record(store, user.id, "candidate.accept", candidate.subject),
                ]
            )
        return sitting_of(store, assessment, candidate, api.language)

"""The service's side of one browser of a run: what it is dealt, and what it hands in."""

import base64
from collections.abc import Sequence

from ...backends import Home, Refusal, Write, from_base64, now, save
from ...language import Phrase
from ...projects import Project
from .._counsel import StoredCounsel
from .._result import NOTHING
from .answers import counsel_for
from .approvals import find_baseline
from .dealing import SILENCE, Needs
from .intake import errors_for, evidence_folder, taken_in
from .messages import DealtTurn, Delivery, ResultDelivery, SentBaseline, SignIns, TurnRequest
from .passes import IS_OVER, Pass
from .run import Leg, Manifest, require_run
from .running import ERRORS_AT_ONCE, LOST
from .version import Rules

_OTHER_CASE = Phrase("The result is of another case.", "다른 케이스의 결과입니다.")


class Desk:
    """For one request. It refuses a browser whose run has ended, or that has been replaced."""

    def __init__(self, home: Home, project: Project, ticket: Pass, hand: str) -> None:
        self._home, self._project, self._slot, self._hand = home, project, ticket.slot, hand
        self.run = run = require_run(home.store, project, ticket.subject)
        if run.status not in ("running", "stopping") or str(run.round) != ticket.round:
            raise Refusal(404, IS_OVER)
        self.manifest = Manifest.read(home.blobs, run.manifest)
        self._as_read = run.model_dump_json()

    def sit_down(self) -> None:
        self.run.deal.sit_down(self._slot, self._hand, now())
        self.commit()

    def seated(self) -> "Desk":
        hand = self.run.deal.hands.get(self._slot)
        if not hand or hand.id != self._hand:
            raise Refusal(409, IS_OVER)
        if now() - hand.seen_at > SILENCE / 4:  # no oftener, since all browsers share the record
            hand.seen_at = now()
        return self

    def commit(self, writes: Sequence[Write] = ()) -> None:
        if writes or self.run.model_dump_json() != self._as_read:
            run, project = self.run, self._project
            self._home.store.commit([*writes, save(run.key(project), run), project.still_exists()])

    def counsel(self, leg: Leg) -> StoredCounsel:
        vocabulary = Rules.read(self._home.blobs, leg.rules).vocabulary
        return counsel_for(self._home, self._project, leg.sheet, vocabulary)

    def deal(self, request: TurnRequest) -> DealtTurn:
        run, deal = self.run, self.run.deal
        if request.leg is not None and request.leg < len(self.manifest.legs):
            self._note(self.manifest.legs[request.leg], request.sign_ins)
        deal.square(self._slot, request.holds)
        deal.dismiss_the_silent(now())
        lost, deal.lost = deal.lost[:ERRORS_AT_ONCE], deal.lost[ERRORS_AT_ONCE:]
        errors = errors_for(self._home, self._project, run, lost, LOST)
        upcoming = "end" if run.was_stopped else deal.upcoming(self._slot, run.total, self._needs)
        if isinstance(upcoming, str):
            turn = DealtTurn(action=upcoming)
        elif (leg := self.manifest.leg_number(upcoming)) != request.leg:
            turn = DealtTurn(action="switch", leg=leg)
        else:
            deal.give(self._slot, upcoming)
            turn = self._turn(upcoming)
        self.commit(errors)
        return turn

    def keep_pieces(self, sent: Delivery) -> None:
        """Unless the case is no longer in this hand: its result has been taken already."""
        if sent.position not in self.run.deal.hands[self._slot].holds:
            return
        folder = evidence_folder(self._project, self.run, sent.hand, sent.position)
        for piece in sent.pieces:
            content = from_base64(piece.base64, field="pieces")
            self._home.blobs.put(f"{folder}/{piece.kind}-{piece.number}", content)

    def take(self, sent: ResultDelivery) -> None:
        if sent.position not in self.run.deal.hands[self._slot].holds:
            return
        leg, prepared = self.manifest.at(self._home.blobs, sent.position)
        if sent.read_result().hash != prepared.case.hash:
            raise Refusal(422, _OTHER_CASE, field="result")
        if sent.answers:
            self.counsel(leg).keep(prepared.case, sent.answers)
        self._note(leg, sent.sign_ins)
        self.run.deal.take_back(self._slot, sent.position)
        self.run.trouble = NOTHING  # another browser's, which this one has made up for
        self.commit(taken_in(self._home, self._project, self.run, sent))

    def _needs(self, position: int) -> Needs:
        leg, case = self.manifest.at(self._home.blobs, position)
        sign_in = leg.sign_in_for(case)
        is_known = sign_in in self.run.accepted or sign_in in self.run.refused
        return Needs(
            self.manifest.leg_number(position), leg.is_independent, "" if is_known else sign_in
        )

    def _note(self, leg: Leg, heard: SignIns) -> None:
        run = self.run
        run.accepted = sorted({*run.accepted, *map(leg.sign_in_of, heard.accepted)})
        run.refused |= {leg.sign_in_of(name): why for name, why in heard.refused.items()}

    def _turn(self, position: int) -> DealtTurn:
        home, run = self._home, self.run
        leg, prepared = self.manifest.at(home.blobs, position)
        keys = {one.username: leg.sign_in_of(one.username) for one in leg.setup.accounts}
        turn = DealtTurn(
            action="run",
            position=position,
            index=self.manifest.index_of(position),
            answers=self.counsel(leg).answers_for(prepared.case)
            if self.manifest.model != "off"
            else {},
            sign_ins=SignIns(
                accepted=[name for name, key in keys.items() if key in run.accepted],
                refused={
                    name: run.refused[key] for name, key in keys.items() if key in run.refused
                },
            ),
        )
        if found := find_baseline(home.store, self._project, leg.setup.target, prepared.case.hash):
            approval, fingerprint, picture = found.at_hand(home)
            encoded = base64.b64encode(picture).decode()
            turn.baseline = SentBaseline(approval=approval, fingerprint=fingerprint, base64=encoded)
        return turn

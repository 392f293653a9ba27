"""Tickets, and their holders' votes. A code travels in the body, where no log sees it."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from ...backends import Body, Rate, Refusal, now, save, unchanged
from ...language import Phrase
from .._audience import MOST_TICKETS, AudienceVote, Booth, Booths, Ticket
from .._event import NO_SUCH_ENTRY, Event
from .._records import EntryId, Round
from .._rounds.base import check_timing
from .._rounds.live_final import LiveFinalConfig, Stage
from .._rules.scoring import Keyed
from .access import ORGANISER, ROUND, Routes
from .views import EntryName, Grounds, names_of

_AUDIENCE = "/api/v1/audience"
_VOTING_PAGE = "/vote"
_TRIES = Rate("audience-votes", 10, 60)  # of a ticket: a whole venue may share one address

_TOO_MANY = Phrase(
    f"A final has {MOST_TICKETS:,} tickets at most.", f"투표권은 {MOST_TICKETS:,}장까지입니다."
)
_NO_SUCH_TICKET = Phrase(
    "This ticket is not valid. Ask the organisers for another.",
    "쓸 수 없는 투표권입니다. 운영자에게 새로 받으세요.",
)
_SHUT = Phrase("Voting is not open.", "지금은 투표 시간이 아닙니다.")
_USED = Phrase("This ticket has voted already.", "이미 투표한 투표권입니다.")
_BACKWARDS = Phrase("No valid ticket has such a number.", "그 번호의 유효한 투표권이 없습니다.")


class TicketCount(BaseModel):
    made: int
    valid: int
    voted: int
    votes: Annotated[
        dict[str, int] | None, Field(description="By entry. Null while voting is open")
    ]


class TicketsWanted(Body):
    count: Annotated[int, Field(ge=1, le=1000)]


class TicketLink(BaseModel):
    number: int
    link: Annotated[str, Field(description="For a QR code. It is shown once")]


class TicketLinks(BaseModel):
    items: list[TicketLink]


class Voiding(Body):
    first: Annotated[int, Field(ge=1, le=MOST_TICKETS)]
    last: Annotated[int, Field(ge=1, le=MOST_TICKETS)]
    reason: Grounds


class TicketCode(Body):
    code: Annotated[str, Field(min_length=1, max_length=200)]


class NewVote(TicketCode):
    entry: EntryId


class TicketView(BaseModel):
    title: str
    number: int
    categories: list[Keyed]
    entries: list[EntryName]
    cursor: str | None
    is_open: bool
    is_over: bool
    vote: str | None


class VoteReceipt(BaseModel):
    entry: str


class _Held(NamedTuple):
    event: Event
    round: Round
    ticket: Ticket
    booth: Booth
    vote: AudienceVote | None


def add_routes(routes: Routes) -> None:
    api, home, store = routes.api, routes.home, routes.home.store

    def counted(round: Round, booths: Booths) -> TicketCount:
        stage, votes = routes.event.of_round(Stage, round), booths.votes()
        return TicketCount(
            made=stage.tickets_made,
            valid=sum(len(one.tickets) for one in booths.all),
            voted=votes.total(),
            votes=None if any(one.is_open for one in booths.all) else votes,
        )

    def held(code: str) -> _Held:
        ticket = Ticket(code)
        booth = store.get(Booth, ticket.booth_key) if ticket.is_well_formed else None
        event = (
            Event.find(home, ticket.competition_id)
            if booth and ticket.digest in booth.tickets
            else None
        )
        if not (booth and event and (round := event.get(Round, f"round#{ticket.round_key}"))):
            raise Refusal(404, _NO_SUCH_TICKET)
        return _Held(event, round, ticket, booth, store.get(AudienceVote, ticket.vote_key))

    @routes.on("GET", f"{ROUND}/tickets", ORGANISER)
    def count_tickets(competition: str, round_key: str) -> TicketCount:
        """How many there are and how many have voted, and for whom once the voting has stopped"""
        round, _ = routes.round(round_key, LiveFinalConfig)
        return counted(round, Booths(home, routes.event.id, round.key))

    @routes.on("POST", f"{ROUND}/tickets", ORGANISER, status=201, creates=True)
    def make_tickets(competition: str, round_key: str, body: TicketsWanted) -> TicketLinks:
        """Make tickets, each good for one vote"""
        event, (round, _) = (
            routes.event,
            routes.round(round_key, LiveFinalConfig, "planned", "open"),
        )
        stage, booths, links = event.of_round(Stage, round), Booths(home, event.id, round.key), []
        if stage.tickets_made + body.count > MOST_TICKETS:
            raise Refusal(409, _TOO_MANY, field="count")
        for number in range(stage.tickets_made + 1, stage.tickets_made + body.count + 1):
            ticket = Ticket.new(event.id, round.key)
            booths.all[ticket.booth].tickets[ticket.digest] = stage.tickets_made = number
            links.append(
                TicketLink(number=number, link=home.settings.link(_VOTING_PAGE, ticket.code))
            )
        record = routes.audit(
            "tickets.make",
            new={"round": round.key, "first": links[0].number, "last": links[-1].number},
        )
        writes = [event.save(stage), *booths.saved(is_open=stage.is_audience_open), *record]
        return api.create(
            event.contribution(writes), TicketLinks(items=links), again=TicketLinks(items=[])
        )

    @routes.on("POST", f"{ROUND}/tickets/voiding", ORGANISER)
    def void_tickets(competition: str, round_key: str, body: Voiding) -> TicketCount:
        """Make a run of tickets void, with any votes that they have cast"""
        event, (round, _) = (
            routes.event,
            routes.round(round_key, LiveFinalConfig, "planned", "open"),
        )
        booths, numbers = Booths(home, event.id, round.key), range(body.first, body.last + 1)
        if not any(number in numbers for one in booths.all for number in one.tickets.values()):
            raise Refusal(422, _BACKWARDS, field="first")
        for booth in booths.all:
            booth.tickets = {key: n for key, n in booth.tickets.items() if n not in numbers}
        record = routes.audit(
            "tickets.void",
            old={"round": round.key, "first": body.first, "last": body.last},
            reason=body.reason,
        )
        routes.decide(*booths.saved(is_open=event.of_round(Stage, round).is_audience_open), *record)
        return counted(round, booths)

    @api.on("POST", f"{_AUDIENCE}/ticket", who="anyone")
    def read_ticket(body: TicketCode) -> TicketView:
        """The finalists, whether one can vote now, and how this ticket has voted"""
        event, round, ticket, booth, vote = held(body.code)
        config = LiveFinalConfig.of(round)
        return TicketView(
            title=event.competition.title,
            number=booth.tickets[ticket.digest],
            categories=event.competition.categories,
            entries=names_of(event, config.running_order(event, round)),
            cursor=event.of_round(Stage, round).cursor,
            is_open=booth.is_open and config.accepts_at(now()),
            is_over=round.status == "closed",
            vote=vote.entry if vote and vote.entry in round.entrants else None,
        )

    @api.on("POST", f"{_AUDIENCE}/vote", who="anyone")
    def cast_audience_vote(body: NewVote) -> VoteReceipt:
        """Vote, once. A repeat of the same vote is answered the same"""
        _, round, ticket, booth, vote = held(body.code)
        api.spend((_TRIES, ticket.digest))
        if vote and vote.entry in round.entrants:  # a vote for one that withdrew is given back
            if vote.entry != body.entry:
                raise Refusal(409, _USED)
            return VoteReceipt(entry=vote.entry)
        if not booth.is_open:
            raise Refusal(409, _SHUT)
        check_timing(LiveFinalConfig.of(round), routes.arrival)
        if body.entry not in round.entrants:
            raise Refusal(422, NO_SUCH_ENTRY, field="entry")
        vote = (
            vote.model_copy(update={"entry": body.entry})
            if vote
            else AudienceVote(entry=body.entry)
        )
        store.commit([save(ticket.vote_key, vote), unchanged(ticket.booth_key, booth)])
        return VoteReceipt(entry=vote.entry)

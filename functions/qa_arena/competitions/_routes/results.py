"""A competition's results. Until its last round has closed, only organisers see any."""

import base64
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ...backends import Refusal
from ...language import Phrase
from .. import _export as export
from .._awards import awards_of
from .._results import kept_standings, winners_of
from .access import ORGANISER, Routes
from .views import EntryName, StandingRow, standing_rows

_NOT_YET = Phrase(
    "Results are published once the last round has closed.",
    "결과는 마지막 라운드가 끝난 뒤에 공개됩니다.",
)


class AwardWon(BaseModel):
    title: str
    entry: EntryName


class RoundStandings(BaseModel):
    round: str
    title: str
    standings: list[StandingRow]


class CompetitionResults(BaseModel):
    is_final: bool
    winners: list[StandingRow]
    awards: list[AwardWon]
    rounds: Annotated[
        list[RoundStandings], Field(description="That have closed. A team gets its own rows")
    ]


class ResultsFile(BaseModel):
    name: str
    base64: str


def add_routes(routes: Routes) -> None:
    @routes.on("GET", "/results")
    def read_competition_results(competition: str) -> CompetitionResults:
        """The winners of each category and of each award"""
        event, rounds = routes.event, []
        if not (event.is_finished or routes.is_organiser):
            raise Refusal(409, _NOT_YET)
        for round in (one for one in event.rounds if routes.is_organiser or routes.own_entry_id):
            every = kept_standings(event, round)
            if own := [
                one for one in every if routes.is_organiser or one.entry == routes.own_entry_id
            ]:
                rounds.append(
                    RoundStandings(
                        round=round.key, title=round.title, standings=standing_rows(event, own)
                    )
                )
        return CompetitionResults(
            is_final=event.is_finished,
            winners=standing_rows(event, winners_of(event)),
            awards=[
                AwardWon(title=one.title, entry=EntryName.of(event.entry(one.winner)))
                for one in awards_of(event)
                if one.winner
            ],
            rounds=rounds,
        )

    @routes.on("GET", "/results/export", ORGANISER)
    def export_competition_results(
        competition: str,
        format: Literal["csv", "xlsx"] = "csv",
        table: Literal["results", "reviews"] = "results",
    ) -> ResultsFile:
        """Every entry's ranks and scores, or every review. A workbook has both tables"""
        event, language = routes.event, routes.api.language
        makers = {"results": export.results_table, "reviews": export.reviews_table}
        if format == "csv":
            name, content = f"{table}.csv", export.as_csv(makers[table](event, language))
        else:
            titles = (one.say(language) for one in (export.RESULTS, export.REVIEWS))
            tables = {
                title: make(event, language)
                for title, make in zip(titles, makers.values(), strict=True)
            }
            name, content = "results.xlsx", export.as_xlsx(tables)
        return ResultsFile(name=name, base64=base64.b64encode(content).decode())

"""Having a model advise on a round."""

from typing import Annotated

from pydantic import BaseModel, Field

from ... import accounts, model
from ...backends import Rate, Refusal
from ...language import Phrase
from .._model_jobs import ADVICE, SUMMARY, Asking, started
from .._records import Round
from .._rounds.evaluation import EvaluationConfig
from .._rounds.filtering import FilteringConfig
from .access import ORGANISER, ROUND, Routes

_ASKINGS = Rate("competition-askings", 30, 3600)
_NO_MODEL = Phrase("This server has no model set up.", "이 서버에는 모델이 설정되어 있지 않습니다.")
_NOT_ENABLED = Phrase("This round asks no model.", "모델을 쓰지 않는 라운드입니다.")


class AskingView(BaseModel):
    has_model: bool
    is_running: bool
    trouble: Annotated[str | None, Field(description="Why it last stopped short")]


def asking_view(routes: Routes, round: Round) -> AskingView:
    asking = routes.event.of_round(Asking, round)
    return AskingView(
        has_model=model.is_set_up(routes.home),
        is_running=asking.run is not None,
        trouble=asking.trouble.say(routes.api.language) if asking.trouble else None,
    )


def add_routes(routes: Routes) -> None:
    api, home = routes.api, routes.home

    def ask(round: Round, kind: str) -> accounts.Done:
        if not model.is_set_up(home):
            raise Refusal(409, _NO_MODEL)
        writes = [
            *started(routes.event, round, kind, api.language),
            _ASKINGS.take(home.store, api.caller.id),
        ]
        record = routes.audit("round.ask-model", new={"round": round.key})
        home.store.commit(routes.event.aside([*writes, *record]))
        home.jobs.ring()
        return accounts.Done()

    @routes.on("POST", f"{ROUND}/advice", ORGANISER, status=202)
    def ask_for_advice(competition: str, round_key: str) -> accounts.Done:
        """Have the model advise on each entry that waits for it. It rules nobody out"""
        round, config = routes.round(round_key, FilteringConfig, "open")
        if not config.ai_enabled:
            raise Refusal(409, _NOT_ENABLED)
        return ask(round, ADVICE)

    @routes.on("POST", f"{ROUND}/summary", ORGANISER, status=202)
    def ask_for_summary(competition: str, round_key: str) -> accounts.Done:
        """Have the model summarise the feedback on each category's best. It changes no rank"""
        return ask(routes.round(round_key, EvaluationConfig, "open", "closed")[0], SUMMARY)

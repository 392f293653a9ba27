"""What a browser calls while it is out. Its token is all the access that it has."""

import base64
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from aws_lambda_powertools.event_handler.openapi.params import Query

from .... import model
from ....accounts import Done
from ....backends import Api, Refusal, Role, allowed_hosts, from_base64, save, turn_of
from ....projects import Project
from ..._vocabulary import Vocabulary
from ..desk import Desk
from ..messages import (
    OUTING,
    BriefedAccount,
    Briefing,
    DealtTurn,
    Delivery,
    Findings,
    FromAHand,
    Mishap,
    ModelAnswer,
    ModelQuestion,
    Pulse,
    ResultDelivery,
    TurnRequest,
    Welcome,
)
from ..passes import IS_OVER, OnAnOuting
from ..prepared import Prepared
from ..recon import Recon, recon_key
from ..setup import Setup, defaults_of
from ..sheet import require_sheet
from ..version import Rules, find_version

Handler = TypeVar("Handler", bound=Callable[..., Any])


def add_routes(api: Api) -> None:
    home, store, guard = api.home, api.home.store, OnAnOuting(api)

    def on(path: str) -> Callable[[Handler], Handler]:
        return api.on("POST", f"{OUTING}/{path}", who=Role.LEARNER, guard=guard)

    def is_a_run() -> bool:
        return guard.admitted[1].purpose == "run"

    def desk_for(body: FromAHand) -> Desk:
        return Desk(home, *guard.admitted, body.hand)

    def recon() -> Recon:
        project, ticket = guard.admitted
        found = store.get(Recon, recon_key(project, ticket.subject, "app"))
        if not found or (found.id, found.status) != (ticket.round, "scanning"):
            raise Refusal(404, IS_OVER)
        return found

    def conclude(scan: Recon) -> Done:
        project = guard.admitted[0]
        store.commit([save(scan.key(project), scan), project.still_exists()])
        return Done()

    def briefing_for(
        project: Project, setup: Setup, words: Vocabulary, patience: float
    ) -> Briefing:
        accounts = [one.opened(home, project) for one in setup.accounts]
        return Briefing(
            url=setup.url,
            allowed_hosts=allowed_hosts(home),
            accounts=[
                BriefedAccount(
                    role=a.role, username=a.username, password=a.password.get_secret_value()
                )
                for a in accounts
            ],
            patience=patience,
            vocabulary=words,
        )

    @on("arrival")
    def arrive_on_outing(body: FromAHand) -> Welcome:
        """A browser has started. What an earlier one of this outing held is dealt again."""
        if is_a_run():
            desk_for(body).sit_down()
        else:
            recon()
        return Welcome(purpose=guard.admitted[1].purpose)

    @on("pulse")
    def check_outing(body: FromAHand) -> Pulse:
        """A browser is alive, and asks whether it is still wanted"""
        desk = desk_for(body).seated()
        desk.commit()
        return Pulse(must_stop=desk.run.was_stopped)

    @on("briefing")
    def brief_outing(body: FromAHand, leg: Annotated[int, Query(ge=0)] = 0) -> Briefing:
        """A sheet with its rules and its accounts"""
        project, blobs = guard.admitted[0], home.blobs
        if not is_a_run():
            sheet, defaults = (
                require_sheet(store, project, recon().sheet),
                defaults_of(store, project),
            )
            version = find_version(store, project, sheet.id, sheet.version)
            words = Rules.read(blobs, version.rules).vocabulary if version else Vocabulary()
            return briefing_for(project, sheet.setup.over(defaults.setup), words, defaults.patience)
        manifest = desk_for(body).seated().manifest
        if leg >= len(manifest.legs):
            raise Refusal(404, IS_OVER)
        one = manifest.legs[leg]
        words, prepared = (
            Rules.read(blobs, one.rules).vocabulary,
            Prepared.read(blobs, one.prepared),
        )
        briefing = briefing_for(project, one.setup, words, manifest.patience)
        briefing.cases, briefing.passwords = [p.case for p in prepared.cases], prepared.passwords
        briefing.has_a_model = manifest.model != "off" and model.is_set_up(home)
        briefing.has_eyes = manifest.model == "vision"
        for file in one.attachments:
            if (content := blobs.get(file.blob)) is not None:  # it may have been removed since
                briefing.attachments[file.name] = base64.b64encode(content).decode()
        return briefing

    @on("turns")
    def deal_outing_turn(body: TurnRequest) -> DealtTurn:
        """The next case, or why there is none"""
        with turn_of(api.caller.id):
            return desk_for(body).seated().deal(body)

    @on("evidence")
    def take_outing_evidence(body: Delivery) -> Done:
        """Evidence that does not fit in with its result"""
        desk_for(body).seated().keep_pieces(body)
        return Done()

    @on("results")
    def take_outing_result(body: ResultDelivery) -> Done:
        """What came of a case. It is taken once, and only from the browser that holds the case."""
        api.once("pieces", lambda: desk_for(body).seated().keep_pieces(body))
        with turn_of(api.caller.id):
            desk_for(body).seated().take(body)
        return Done()

    @on("questions")
    def ask_on_outing(body: ModelQuestion) -> ModelAnswer:
        """Ask the model, whose key a browser never has"""
        desk = desk_for(body).seated()
        use = desk.manifest.model
        if use == "off" or (body.picture and use != "vision"):
            raise Refusal(404, IS_OVER)
        picture = from_base64(body.picture, field="picture") if body.picture else None
        try:
            counsel = desk.counsel(desk.manifest.legs[0])
            return ModelAnswer(answer=counsel.ask(body.task, body.material, picture))
        except model.ModelTrouble as trouble:
            return ModelAnswer(trouble=[*trouble.reason])

    @on("findings")
    def take_outing_findings(body: Findings) -> Done:
        """What a scan of the app saw"""
        (scan := recon()).take_in(body.pages)
        return conclude(scan)

    @on("trouble")
    def take_outing_trouble(body: Mishap) -> Done:
        """Why a browser cannot do its work"""
        if not is_a_run():
            (scan := recon()).give_up(body.trouble)
            return conclude(scan)
        desk = desk_for(body).seated()
        desk.run.trouble = body.trouble
        desk.commit()
        return Done()

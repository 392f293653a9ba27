"""`qa-arena competition ...`."""

from collections.abc import Callable

import typer

from . import (
    arena,
    assignment,
    awards,
    competitions,
    deliberation,
    documents,
    entries,
    final,
    mentoring,
    people,
    rehearsing,
    results,
    rounds,
    scoring,
    screening,
)
from .visit import visiting

commands = typer.Typer(help="Run a competition, enter one, or judge it.", no_args_is_help=True)
_rounds = typer.Typer(help="Plan, open and close its rounds.", no_args_is_help=True)
_awards = typer.Typer(help="Give special awards.", no_args_is_help=True)
_mentoring = typer.Typer(help="Pair teams with mentors, and work together.", no_args_is_help=True)
_deliberation = typer.Typer(help="Vote on the winners, and lock them.", no_args_is_help=True)


def _add(group: typer.Typer, *actions: Callable[..., None], **renamed: Callable[..., None]) -> None:
    for name, action in ({one.__name__: one for one in actions} | renamed).items():
        group.command(name.replace("_", "-"))(visiting(action))


commands.command("rehearse")(rehearsing.rehearse)
commands.command("list")(visiting(competitions.list_all, names_one=False))
commands.command("create")(visiting(competitions.create, names_one=False))
commands.command("join")(visiting(people.join, names_one=False))
_add(commands, competitions.show, competitions.settings, competitions.delete)
_add(commands, people.invite, people.relink, people=people.list_people)
_add(commands, people.remove, people.onboard, people.override, people.conflict, people.remind)
_add(commands, entries.enter, entries.entry, entries=entries.list_entries)
_add(commands, entries.withdraw, **{"import": entries.import_entries})
_add(commands, documents.upload, documents.hand_in, documents.download)
_add(commands, screening.screening, screening.ask, screening.rule, screening.confirm)
_add(commands, assignment.assign, assignment.assignment, assignment.reassign, assignment.intend)
_add(commands, scoring.scorecards, scoring.score, scoring.shortlist)
_add(commands, arena.problems, arena.submit, arena.scoreboard, final.tickets, final.stage)
_add(commands, results.results, results.export)

_add(_rounds, rounds.add, rounds.config, rounds.remove, open=rounds.open_round)
_add(_rounds, rounds.outcome, rounds.close, rounds.reopen)
commands.add_typer(_rounds, name="round")

_add(_awards, awards.add, awards.change, awards.remove, list=awards.list_awards)
_add(_awards, awards.confirm, awards.pick, awards.decide, awards.reopen)
commands.add_typer(_awards, name="award")

_add(_mentoring, mentoring.wish, mentoring.pair, list=mentoring.list_workspaces)
_add(_mentoring, mentoring.show, mentoring.post, mentoring.download, mentoring.promote)
commands.add_typer(_mentoring, name="mentoring")

_add(_deliberation, deliberation.show, deliberation.attend, deliberation.start, deliberation.vote)
_add(_deliberation, deliberation.close, deliberation.decide, deliberation.override)
_add(_deliberation, deliberation.restart, deliberation.lock, deliberation.unlock)
_add(_deliberation, deliberation.verify)
commands.add_typer(_deliberation, name="deliberation")

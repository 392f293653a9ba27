"""The job that mails people what they still have to do, a few at a time."""

from collections.abc import Sequence
from datetime import UTC

from .. import accounts, audit
from ..backends import Home, Shard, retrying
from ..judge import Result
from ..language import Language, Phrase
from ._event import Event
from ._people import mail, subject_of
from ._rounds.base import Task
from ._tasks import debts_in

REMINDERS = "competition-reminders"

_AT_ONCE = 25
_SUBJECT = Phrase("“{title}” is waiting for you", "“{title}” 대회에서 할 일이 남아 있습니다")
_TEXT = Phrase(
    "In “{title}” on QA Arena:\n\n{tasks}\n\n{link}\n",
    "QA Arena의 “{title}” 대회에서 할 일입니다.\n\n{tasks}\n\n{link}\n",
)
_DUE = Phrase("- {text} (by {due:%Y-%m-%d %H:%M} UTC)", "- {text} ({due:%Y-%m-%d %H:%M} UTC까지)")


def home_link(event: Event) -> str:
    return f"{event.home.settings.public_url.rstrip('/')}/competitions/{event.id}"


class Reminding:
    """Its subject is `COMPETITION/LANGUAGE/MEMBER`, with the last member who has been mailed."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def plan(self, subject: str) -> list[Shard]:
        return []

    def merge(self, subject: str, results: Sequence[Result]) -> None:
        home, (competition_id, code, after) = self._home, subject.split("/")
        if (event := Event.find(home, competition_id)) is None:
            return
        language, due = Language(code), [one for one in debts_in(event) if one.member.id > after]
        for member, tasks in due[:_AT_ONCE]:
            if user := accounts.find_user(home.store, member.user_id or ""):
                lines = "\n".join(_line(one, language) for one in tasks)
                text = _TEXT.say(
                    language, title=event.competition.title, tasks=lines, link=home_link(event)
                )
                mail(event, user.email, subject_of(event, _SUBJECT, language), text)
        if due[_AT_ONCE:]:
            rest = f"{competition_id}/{code}/{due[_AT_ONCE - 1].member.id}"
            retrying(
                lambda: home.store.commit(
                    home.jobs.enqueue(REMINDERS, rest, owner=event.subject, lane="outbound")
                )
            )
            home.jobs.ring()

    def fail(self, subject: str) -> None:
        store, about = self._home.store, f"competition:{subject.partition('/')[0]}"
        store.commit(audit.record(store, audit.SYSTEM, "competition.remind-failed", about))


def _line(task: Task, language: Language) -> str:
    if task.due_at is None:
        return f"- {task.text.say(language)}"
    return _DUE.say(language, text=task.text, due=task.due_at.astimezone(UTC))

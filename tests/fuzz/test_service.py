"""What the service reads apart from reports and sheets."""

import json

from pydantic import BaseModel

from qa_arena.backends import Refusal
from qa_arena.backends._bodies import MAX_NESTING, checked_json
from qa_arena.competitions._event import Event
from qa_arena.competitions._importing import read_entries
from qa_arena.model._reading import Unreadable, read_answer
from qa_arena.sheets._studio.repository import readme_and_routes
from tests.competitions.contest import CATEGORIES, Contest

from .damage import packed


def _depth(value):
    inner = value.values() if isinstance(value, dict) else value
    return 1 + max(map(_depth, inner), default=0) if isinstance(value, dict | list) else 0


def test_a_body(fuzz):
    def read(body):
        assert _depth(json.loads(checked_json(body))) <= MAX_NESTING

    sample = '{"code": "a \\" [ 한", "list": [1, 2.5, {"b": null}]}'
    fuzz.files(read, [sample], Refusal, ["[" * 31, "]" * 31, "NaN", '\\"'])


def test_a_models_answer(fuzz):
    class Advice(BaseModel):
        lines: list[str]

    def read(text):
        read_answer(text.decode(errors="replace"), Advice).model_dump_json()

    fuzz.files(read, ['<think>{"a"</think>```json\n{"lines": ["a", "b"]}\n```'], Unreadable)


def test_a_competitions_entries(fuzz, arena):
    questions = [
        {"key": "age", "title": "Age", "kind": "number"},
        {"key": "born", "title": "Born", "kind": "text"},
    ]
    contest = Contest(arena.person, categories=CATEGORIES, intake={"questions": questions})
    event = Event.find(arena.home, contest.id)
    sample = (
        "Entries\nTitle,Team,Category,Email,Mentor,Age,Born\n"
        'Reef,"Kim, Lee",Startup,kim@example.com,yes,21,2024-03-01\n산호,팀,concept,,,1.5,\n'
    )
    assert len(read_entries(event, sample.encode(), None).rows) == 2

    def read(content):
        for row in read_entries(event, content, None).rows.values():
            type(row.form).model_validate_json(row.form.model_dump_json())

    fuzz.files(
        read, [sample], Refusal, ["Title", "Team", "합계", "2024-02-30", "1,234"], rounds=150
    )


def test_a_repositorys_archive(fuzz):
    files = {"a/README.md": "# A\n```\nx\n```", "a/app.py": '@app.route("/cart/<id>")'}
    fuzz.files(readme_and_routes, [packed(files)], Refusal, rounds=100)
    source = files["a/app.py"] + '\npath: "/a"'
    fuzz.files(lambda text: readme_and_routes(packed({"a.py": text})), [source], rounds=50)

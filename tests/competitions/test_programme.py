"""Each type's config, and the order of rounds."""

import pytest
from pydantic import ValidationError

from qa_arena.competitions._rounds import TYPES, RoundSpec
from tests.arena import refused
from tests.homes import laptop_only

SLOT = {"key": "deck", "title": "Deck"}
VALID = {
    "intake": {"deadline_policy": "FLAG", "max_file_size_mb": 50},
    "filtering": {"ai_enabled": True, "auto_advance_eligible": False},
    "evaluation": {
        "rubric": [{"key": "a", "title": "A", "weight": 2, "top_mark": 5}],
        "require_feedback": True,
        "feedback_min_length": 50,
    },
    "submission": {
        "slots": [SLOT | {"is_required": True, "types": ["image/png"], "max_file_size_mb": 5}],
        "deadline_policy": "HARD",
    },
    "mentoring": {"eligibility": "all_advancing", "file_promotion_enabled": True},
    "live_final": {"audience_vote_weight": 0.3, "presentation_duration_minutes": 15},
    "deliberation": {"mode": "FULL_RANKING", "top_n": 3, "tie_break_method": "RUNOFF"},
    "arena": {"problems": ["fee"], "max_attempts": 3},
}
INVALID = {
    "intake rejects a negative file size": {"max_file_size_mb": -1},
    "intake rejects an unknown deadline policy": {"deadline_policy": "SOFT"},
    "filtering rejects auto advance without ai enabled set": {"auto_advance_eligible": False},
    "filtering rejects auto advance with ai off": {
        "auto_advance_eligible": True,
        "ai_enabled": False,
    },
    "evaluation rejects a negative feedback length": {"feedback_min_length": -1},
    "evaluation rejects an empty rubric": {"rubric": []},
    "evaluation rejects a missing rubric": {"rubric": None},
    "submission rejects empty slots": {"slots": []},
    "submission rejects invalid mime types": {"slots": [SLOT | {"types": ["pdf"]}]},
    "mentoring rejects an unknown eligibility": {"eligibility": "everybody"},
    "live_final rejects a weight above 1": {"audience_vote_weight": 1.1},
    "live_final rejects a negative duration": {"presentation_duration_minutes": -5},
    "deliberation rejects top n below 1": {"top_n": 0},
    "deliberation rejects an unknown mode": {"mode": "SHOW_OF_HANDS"},
    "arena rejects a freeze after its end": {
        "closes_at": "2027-01-01T00:00Z",
        "freezes_at": "2027-01-02T00:00Z",
    },
}


def config(kind, given):
    return RoundSpec.model_validate(
        {"type": kind, "title": "T", "config": given}
    ).config.model_dump()


@pytest.mark.parametrize("kind", TYPES)
def test_a_valid_config_is_kept_and_a_partial_config_gets_defaults(kind):
    given = VALID.get(kind, {})
    assert config(kind, given) == TYPES[kind]().model_dump() | given


@pytest.mark.parametrize("case", INVALID)
def test_config_of(case):
    with pytest.raises(ValidationError, match="config"):
        config(case.split()[0], INVALID[case])


@pytest.mark.parametrize("kind", TYPES)
def test_an_empty_object_gets_defaults_and_extra_unknown_fields_are_stripped(kind):
    assert config(kind, {}) == config(kind, {"colour": "blue"}) == TYPES[kind]().model_dump()


@pytest.mark.parametrize("kind", TYPES)
def test_a_null_config_is_rejected(kind):
    with pytest.raises(ValidationError, match="config"):
        config(kind, None)


@laptop_only
def test_a_bad_config_names_its_field(contest_of):
    contest = contest_of("evaluation")
    for field, value in {
        "rubric": [],
        "jury": "none",
        "documents_from": ["r2"],
        "arena_weight": 0.5,
    }.items():
        assert refused(contest.try_configure("r2", **{field: value})) == (422, f"config.{field}")


@laptop_only
def test_rounds_open_in_order_and_what_has_begun_stays_put(contest_of):
    contest = contest_of("submission", "evaluation")
    boss = contest.boss
    assert refused(boss.post("/rounds/r2/open")) == (409,)
    assert refused(boss.put("/round-order", keys=["r2", "r1", "r3"])) == (409,)
    assert refused(boss.post("/rounds", type="intake", title="Again", config={})) == (409,)
    contest.begin(1)
    assert refused(boss.put("/round-order", keys=["r1", "r3", "r2"])) == (409,)
    assert refused(boss.delete("/rounds/r2")) == (409,)
    assert refused(boss.post("/rounds/r1/reopen", reason="Oops.")) == (409,)
    assert refused(contest.try_configure("r2", slots=[SLOT])) == (409, "config.slots")
    assert refused(contest.try_configure("r1", max_team_size=2)) == (409,)
    assert "Invite judges to “Main”." in contest.round("r3")["unready"]


@laptop_only
def test_a_rubric_is_fixed_once_its_round_has_opened(contest_of):
    contest = contest_of("evaluation")
    contest.judge()
    contest.begin(1)
    assert refused(contest.try_configure("r2", rubric=[SLOT])) == (409, "config.rubric")
    assert contest.configure("r2", advance_count=1)["config"]["advance_count"] == 1


@laptop_only
def test_tasks_and_refusals_are_in_the_readers_language(contest_of):
    boss = contest_of().boss
    boss.person.headers["Accept-Language"] = "ko"
    assert boss.tasks() == ["“Intake” 라운드를 여세요."]
    assert (
        boss.post("/rounds/r1/close").json()["detail"]
        == "“Intake” 라운드가 아직 열리지 않았습니다."
    )

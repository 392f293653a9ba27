"""Mentoring rounds."""

import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only

from .contest import PDF, ids, sent

pytestmark = laptop_only

SPACE = "/rounds/r2/workspaces/1"


@pytest.fixture
def contest(contest_of):
    """Of two teams, only the first has asked for a mentor."""
    contest = contest_of(
        ("mentoring", {"eligibility": "requested_only"}), ("evaluation", {"reviews_per_entry": 1})
    )
    contest.mentor = contest.staff("mentor")
    contest.asked, contest.other = contest.begin(teams=2)
    contest.asked.set("/entries/1/mentor-wish", wants_mentor=True)
    contest.boss.do("/rounds/r2/mentors", spreads=True)
    return contest


def test_mentor_sends_message_to_team(contest):
    contest.mentor.do(f"{SPACE}/posts", text="<b>Hello</b>")
    (post,) = contest.asked.read(SPACE)["posts"]
    assert (post["kind"], post["part"], post["text"]) == ("message", "mentor", "<b>Hello</b>")
    assert refused(contest.mentor.post(f"{SPACE}/posts", text=" ")) == (422, "text")


def test_team_uploads_file_to_workspace(contest):
    post = contest.asked.do(f"{SPACE}/posts", file=sent(b"Notes", "notes.txt"))["id"]
    for person in (contest.mentor, contest.asked, contest.boss):
        assert person.download(f"{SPACE}/posts/{post}/file") == b"Notes"
    assert refused(contest.other.get(f"{SPACE}/posts/{post}/file")) == (404,)


def test_mentor_comments_on_file(contest):
    message = contest.asked.do(f"{SPACE}/posts", text="Hello")["id"]
    file = contest.asked.do(f"{SPACE}/posts", file=sent())["id"]
    comment = contest.mentor.do(f"{SPACE}/posts", text="Page 2?", reply_to=file)["id"]
    contest.asked.do(f"{SPACE}/posts", text="Mended.", reply_to=comment)
    assert [one["reply_to"] for one in contest.mentor.read(SPACE)["posts"]] == [
        None,
        None,
        file,
        comment,
    ]
    for stray in (message, "nothing"):
        assert refused(contest.mentor.post(f"{SPACE}/posts", text="Hm", reply_to=stray)) == (
            422,
            "reply_to",
        )


def test_file_promoted_to_official_submission(contest):
    team = contest.asked
    notes, deck = (
        team.do(f"{SPACE}/posts", file=one)["id"] for one in (sent(b"N", "n.txt"), sent(PDF + b"2"))
    )
    assert refused(team.post(f"{SPACE}/posts/{notes}/promotion", slot="proposal")) == (422, "slot")
    assert refused(contest.mentor.post(f"{SPACE}/posts/{deck}/promotion", slot="proposal")) == (
        403,
    )
    (promotion,) = team.do(f"{SPACE}/posts/{deck}/promotion", slot="proposal")["promotions"]
    slot = team.read(team.own)["documents"][0]["slots"][0]
    assert (slot["current"]["source"], slot["current"]["by"], len(slot["earlier"])) == (
        "promotion",
        promotion["by"],
        1,
    )
    assert team.download(f"{team.own}/files/{slot['current']['file']['id']}") == PDF + b"2"
    contest.configure("r2", file_promotion_enabled=False)
    assert refused(team.post(f"{SPACE}/posts/{deck}/promotion", slot="proposal")) == (409,)


def test_non_mentored_finalist_has_no_workspace(contest):
    other, space = contest.other, "/rounds/r2/workspaces/2"
    assert other.read("/rounds/r2/workspaces")["items"] == []
    for answer in (
        other.get(space),
        other.post(f"{space}/posts", text="Hi"),
        contest.mentor.get(other.own),
    ):
        assert refused(answer) == (404,)
    assert refused(contest.boss.post("/rounds/r2/mentors", mentors={"2": contest.mentor.id})) == (
        409,
        "mentors",
    )


def test_a_closed_workspace_can_be_read_and_its_mentor_cannot_judge_the_team(contest):
    mentor = contest.mentor
    judge = contest.boss.do("/people", part="judge", name="Mentor", jury="main", same_as=mentor.id)
    mentor.set(f"/people/{judge['member_id']}/onboarding")
    contest.go_on("r2")
    ok(mentor.get(SPACE))
    assert refused(mentor.post(f"{SPACE}/posts", text="Late")) == (409,)
    contest.assign("r3")
    assert mentor.to_score("r3") == ["2"]


def test_teams_are_spread_evenly_and_wait_again_when_their_mentor_leaves(contest_of):
    contest = contest_of("mentoring")
    leaving, staying = contest.staff("mentor"), contest.staff("mentor")
    contest.begin(4)
    contest.boss.do("/rounds/r2/mentors", spreads=True)
    assert len(staying.read("/rounds/r2/workspaces")["items"]) == 2
    contest.boss.do(f"/people/{leaving.id}/removal")
    contest.boss.do("/rounds/r2/mentors", spreads=True)
    assert ids(staying.read("/rounds/r2/workspaces")["items"]) == [*"1234"]

"""Mentors, and the workspace that each shares with a team."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ...backends import Body, Rate, Reason, Refusal, SentFile, new_id
from ...language import Phrase
from .._documents import Document, Version, filed, read_file
from .._people import Mentors
from .._posts import Post, Promotion, posts_in
from .._records import MOST_ENTRIES, EntryId, MemberId, Part, Round, RoundStatus
from .._rounds.collecting import Collecting
from .._rounds.mentoring import MentoringConfig
from .._rules.forms import Slot, fault_in_size
from .._rules.scoring import Key
from .access import MENTOR, ORGANISER, ROUND, TEAM, Routes
from .documents import slot_in, taken_in
from .views import (
    NO_SUCH_FILE,
    EntryName,
    FilePart,
    FileView,
    MemberName,
    PartNumber,
    Signed,
    check_is_in,
    part_of,
)

_WORKSPACE = f"{ROUND}/workspaces/<entry_id>"
_MOST_POSTS = 1000
_POSTS = Rate("competition-posts", 300, 3600)

_NO_WORKSPACE = Phrase("There is no such workspace.", "그런 작업 공간이 없습니다.")
_NOT_ASKED = Phrase(
    "“{team}” has not asked for a mentor.", "“{team}” 팀은 멘토를 신청하지 않았습니다."
)
_NO_MENTORS = Phrase("No mentor has joined yet.", "아직 참여한 멘토가 없습니다.")
_FULL = Phrase(
    f"A workspace has {_MOST_POSTS:,} posts at most.", f"글은 {_MOST_POSTS:,}개까지 올립니다."
)
_NOTHING = Phrase("Write something, or add a file.", "내용을 쓰거나 파일을 붙이세요.")
_NO_THREAD = Phrase(
    "A comment is text, on a file or on another comment.",
    "댓글은 파일이나 다른 댓글에 글로만 답니다.",
)
_NO_PROMOTION = Phrase(
    "In this round a file cannot become a submission.",
    "이 라운드에서는 파일을 제출 서류로 올릴 수 없습니다.",
)


class WorkspaceRow(BaseModel):
    entry: EntryName
    mentor: Annotated[MemberName | None, Field(description="With none, it has no workspace")]
    wants_mentor: bool
    is_waiting: bool


class Workspaces(BaseModel):
    items: list[WorkspaceRow]


class Pairing(Body):
    mentors: Annotated[
        dict[EntryId, MemberId | None], Field(max_length=MOST_ENTRIES, description="By entry")
    ] = {}
    spreads: Annotated[
        bool, Field(description="Whether teams that still wait are spread over the mentors")
    ] = False


class PromotionView(Signed):
    round: str
    slot: str


class PostView(BaseModel):
    id: str
    kind: Literal["message", "file", "comment"]
    author: Annotated[str | None, Field(description="A username")]
    part: Part
    at: datetime
    text: str
    file: FileView | None
    reply_to: str | None
    promotions: list[PromotionView]


class Workspace(BaseModel):
    entry: EntryName
    mentor: MemberName
    posts: Annotated[list[PostView], Field(description="The oldest first")]
    slots: Annotated[list[Slot], Field(description="That the caller can promote a file to")]


class NewPost(Body):
    text: Annotated[str, Field(max_length=4000)] = ""
    file: SentFile | None = None
    reply_to: Annotated[str, Field(max_length=40)] | None = None


class NewPromotion(Body):
    slot: Key
    reason: Reason = ""


def add_routes(routes: Routes) -> None:
    api = routes.api

    def is_own(config: MentoringConfig, round: Round, entry_id: str) -> bool:
        mentor = config.mentor_of(routes.event, round, entry_id)
        is_mentor = any(one.id == mentor for one in routes.members)
        return bool(mentor) and (
            routes.is_organiser or is_mentor or entry_id == routes.own_entry_id
        )

    def entered(
        round_key: str, entry_id: str, *allowed: RoundStatus
    ) -> tuple[Round, MentoringConfig]:
        round, config = routes.round(round_key, MentoringConfig)
        if not is_own(config, round, entry_id):
            raise Refusal(404, _NO_WORKSPACE)
        return routes.round(round_key, MentoringConfig, *allowed)

    def post_in(round: Round, entry_id: str, post_id: str) -> Post | None:
        return routes.event.get(Post, f"post#{round.key}#{entry_id}#{post_id}")

    def view(post: Post) -> PostView:
        return PostView(
            **post.model_dump(include={"id", "part", "at", "text", "reply_to"}),
            kind="comment" if post.reply_to else "file" if post.file else "message",
            author=routes.event.username(post.by),
            file=FileView.of(post.file) if post.file else None,
            promotions=[PromotionView.of(routes.event, one) for one in post.promotions],
        )

    def workspaces(round: Round, config: MentoringConfig) -> Workspaces:
        event, rows = routes.event, []
        waiting = {one.id for one in config.waiting(event, round)}
        for entry in event.entrants(round):
            if routes.is_organiser or is_own(config, round, entry.id):
                mentor = config.mentor_of(event, round, entry.id)
                rows.append(
                    WorkspaceRow(
                        entry=EntryName.of(entry),
                        mentor=MemberName.of(event.staff[mentor]) if mentor else None,
                        wants_mentor=entry.wants_mentor,
                        is_waiting=entry.id in waiting,
                    )
                )
        return Workspaces(items=rows)

    @routes.on("GET", f"{ROUND}/workspaces", ORGANISER, MENTOR, TEAM)
    def list_workspaces(competition: str, round_key: str) -> Workspaces:
        """One's own. An organiser gets every entrant"""
        return workspaces(*routes.round(round_key, MentoringConfig))

    @routes.on("POST", f"{ROUND}/mentors", ORGANISER)
    def pair_mentors(competition: str, round_key: str, body: Pairing) -> Workspaces:
        """Give teams their mentors. With null, a team loses its mentor and its workspace"""
        event, (round, config) = routes.event, routes.round(round_key, MentoringConfig, "open")
        mentors = event.of_round(Mentors, round)
        before = dict(mentors.by_entry)
        for entry_id, mentor_id in body.mentors.items():
            check_is_in(event, round, entry := event.entries.get(entry_id) or event.entry(entry_id))
            if mentor_id is None:
                mentors.by_entry.pop(entry.id, None)
            elif config.is_due_one(entry) or config.eligibility == "admin_selected":
                mentors.give(entry.id, event.member(mentor_id, MENTOR).id)
            else:
                raise Refusal(409, _NOT_ASKED.fill(team=entry.team), field="mentors")
        ready = [m.id for m in event.staff.values() if m.part is MENTOR and m.status == "active"]
        loads = Counter(mentors.by_entry.values())
        for entry in config.waiting(event, round) if body.spreads else ():
            if not ready:
                raise Refusal(409, _NO_MENTORS)
            mentors.give(entry.id, freest := min(ready, key=loads.__getitem__))
            loads[freest] += 1
        changed = sum(before.get(one) != mentors.by_entry.get(one) for one in round.entrants)
        routes.decide(
            event.save(mentors),
            *routes.audit("mentors.pair", new={"round": round.key, "changed": changed}),
        )
        return workspaces(round, config)

    @routes.on("GET", _WORKSPACE, ORGANISER, MENTOR, TEAM)
    def read_workspace(competition: str, round_key: str, entry_id: str) -> Workspace:
        """Its messages, files and comments"""
        event, (round, config) = routes.event, entered(round_key, entry_id)
        is_inside = routes.is_organiser or entry_id == routes.own_entry_id
        can_promote = is_inside and config.file_promotion_enabled and round.status == "open"
        return Workspace(
            entry=EntryName.of(event.entry(entry_id)),
            mentor=MemberName.of(event.staff[event.of_round(Mentors, round).by_entry[entry_id]]),
            posts=[*map(view, posts_in(event, round, entry_id))],
            slots=Collecting.of(config.target(event, round)).slots if can_promote else [],
        )

    @routes.on("POST", f"{_WORKSPACE}/posts", ORGANISER, MENTOR, TEAM, status=201, creates=True)
    def post_in_workspace(
        competition: str, round_key: str, entry_id: str, body: NewPost
    ) -> PostView:
        """Send a message, share a file, or comment on a file or on a comment"""
        event, (round, config), sent = routes.event, entered(round_key, entry_id, "open"), body.file
        if not (body.text.strip() or sent):
            raise Refusal(422, _NOTHING, field="text")
        if body.reply_to is not None:
            parent = post_in(round, entry_id, body.reply_to)
            if sent or not (parent and (parent.file or parent.reply_to)):
                raise Refusal(422, _NO_THREAD, field="reply_to")
        if len(posts_in(event, round, entry_id)) >= _MOST_POSTS:
            raise Refusal(409, _FULL)
        is_mentor = any(
            one.id == config.mentor_of(event, round, entry_id) for one in routes.members
        )
        post = Post(
            round=round.key,
            entry=entry_id,
            id=new_id(),
            by=api.caller.id,
            part=MENTOR if is_mentor else ORGANISER if routes.is_organiser else TEAM,
            at=routes.arrival,
            text=body.text.strip(),
            file=taken_in(
                routes, sent, lambda content: fault_in_size(content, config.max_file_size_mb)
            )
            if sent
            else None,
            reply_to=body.reply_to,
        )
        answer = api.create(
            event.aside([event.save(post), _POSTS.take(routes.home.store, api.caller.id)]),
            view(post),
        )
        if sent:
            sent.drop_pieces(routes.home, event)
        return answer

    @routes.on("GET", f"{_WORKSPACE}/posts/<post_id>/file", ORGANISER, MENTOR, TEAM)
    def download_shared_file(
        competition: str, round_key: str, entry_id: str, post_id: str, part: PartNumber = 0
    ) -> FilePart:
        """One part of a file that was shared"""
        post = post_in(entered(round_key, entry_id)[0], entry_id, post_id)
        return part_of(routes.event, post.file if post else None, part)

    @routes.on("POST", f"{_WORKSPACE}/posts/<post_id>/promotion", ORGANISER, TEAM)
    def promote_file(
        competition: str, round_key: str, entry_id: str, post_id: str, body: NewPromotion
    ) -> PostView:
        """Make a shared file the entry's document in a slot. What was there is kept"""
        event, (round, config) = routes.event, entered(round_key, entry_id, "open")
        if not config.file_promotion_enabled:
            raise Refusal(409, _NO_PROMOTION)
        if not ((post := post_in(round, entry_id, post_id)) and (file := post.file)):
            raise Refusal(404, NO_SUCH_FILE)
        target, collecting = routes.round(config.target(event, round).key, Collecting)
        slot = slot_in(collecting, body.slot)
        document = event.stored(Document(entry=entry_id, round=target.key, slot=slot.key))
        if document.current and document.current.file.id == file.id:
            return view(post)
        if fault := slot.fault_in(file.name, read_file(event, file), collecting.max_file_size_mb):
            raise Refusal(422, fault, field="slot")
        version = Version(
            file=file, at=routes.arrival, by=api.caller.id, source="promotion", reason=body.reason
        )
        post.promotions.append(
            Promotion(round=target.key, slot=slot.key, by=version.by, at=version.at)
        )
        old = {
            "entry": entry_id,
            "round": round.key,
            "post": post.id,
            "file": file.id,
            "sha256": file.sha256,
        }
        record = routes.audit(
            "file.promote",
            old={**old},
            new={"round": target.key, "slot": slot.key},
            reason=body.reason,
        )
        routes.contribute(filed(event, document, version), event.save(post), *record)
        return view(post)

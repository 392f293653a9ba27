"""Inviting people, joining, and a judge's terms and conflicts."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import typer

from ... import terminal
from ...language import Phrase
from .arguments import EntryArgument, EntryOption, MemberArgument, Reason, given, numbers_in
from .visit import Visit
from .words import NAME, STATUS, USERNAME, word

_Jury = Annotated[str | None, typer.Option(metavar="KEY", help="A judge's.")]

_HEADS = (
    "ID",
    NAME,
    Phrase("Part", "역할"),
    Phrase("Of", "소속"),
    STATUS,
    USERNAME,
    Phrase("Cap", "상한"),
    Phrase("Conflicts", "이해충돌"),
)
_NOT_MAILED = Phrase(
    "The link was not mailed. Pass it on yourself.", "메일을 보내지 못했습니다. 직접 전달하세요."
)
_NO_LINK = Phrase(
    "The link was lost on the way. `competition relink` makes another for {member_id}.",
    "링크를 받지 못했습니다. `competition relink`로 {member_id}의 새 링크를 만드세요.",
)
_JOINED = Phrase(
    "You have joined “{title}” ({competition_id}): {part}.",
    "“{title}”({competition_id})에 참여했습니다: {part}.",
)
_ONBOARD = Phrase(
    "Confirm that you will judge: qa-arena competition onboard {competition_id}",
    "심사 참여를 확인하세요: qa-arena competition onboard {competition_id}",
)
_NO_JUDGE = Phrase(
    "You are not on such a jury here.", "이 대회의 해당 심사단에 속해 있지 않습니다."
)
_NOT_FOR_PART = Phrase(
    "--entry is for a teammate, and --jury and --same-as are for the others.",
    "--entry는 팀원에게만, --jury와 --same-as는 그 밖의 역할에만 씁니다.",
)


def invite(
    visit: Visit,
    part: Annotated[
        Literal["organiser", "judge", "mentor", "teammate"], typer.Argument(show_default=False)
    ],
    name: Annotated[str, typer.Argument(metavar="NAME", show_default=False)],
    jury: _Jury = None,
    entry: EntryOption = None,
    email: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Mail it there.")] = None,
    same_as: Annotated[
        str | None, typer.Option(metavar="MEMBER", help="They have joined, and need no link.")
    ] = None,
) -> None:
    """Print a link with which one person joins."""
    if (jury or same_as) if part == "teammate" else entry:
        raise visit.mistake(_NOT_FOR_PART)
    body = given(name=name, email=email, jury=jury, same_as=same_as)
    if part == "teammate":
        made = visit.call("POST", f"{visit.entry_path(entry)}/teammates", body)
    else:
        made = visit.call("POST", "/people", body | {"part": part})
    if same_as:
        visit.tell(made)
        return
    if email and not made["is_mailed"]:
        terminal.warn([visit.say(_NOT_MAILED)])
    terminal.tell(made, made["link"] or visit.say(_NO_LINK, **made), as_json=visit.as_json)


def relink(visit: Visit, member: MemberArgument) -> None:
    """Print a new link for somebody who has not joined."""
    (made,) = visit.call("POST", "/joining-links", {"members": [member]})["items"]
    terminal.tell(made, made["link"], as_json=visit.as_json)


def join(
    visit: Visit, link: Annotated[str, typer.Argument(metavar="LINK", help="From the invitation.")]
) -> None:
    """Accept an invitation."""
    body = {"code": link.rpartition("#")[2].strip()}
    joined = visit.client.call("POST", "/api/v1/competition-invitations/acceptance", body)
    visit.tell(joined, _JOINED, **joined | {"part": word(joined["part"])})
    if joined["part"] == "judge" and not visit.as_json:
        print(visit.say(_ONBOARD, **joined))


def list_people(visit: Visit) -> None:
    """List its staff, and the teammates who have not joined."""
    people = visit.call("GET", "/people")
    _show(visit, people, [*people["staff"], *people["unjoined_teammates"]])


def remove(
    visit: Visit,
    member: MemberArgument,
    reassign: Annotated[
        bool, typer.Option("--reassign", help="Place a judge's missing reviews at once.")
    ] = False,
    reason: Reason = "",
) -> None:
    """Remove somebody. A judge's submitted reviews stand."""
    body = {"reassigns": reassign, "reason": reason}
    visit.tell(visit.call("POST", visit.path("/people", member, "removal"), body))


def onboard(
    visit: Visit,
    jury: Annotated[str | None, typer.Option(metavar="KEY", help="By default, all yours.")] = None,
    cap: Annotated[int | None, typer.Option(metavar="N", help="The reviews you take.")] = None,
    ratio: Annotated[
        list[str] | None, typer.Option(metavar="CATEGORY=PARTS", help="Once for each.")
    ] = None,
    affiliation: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Its entries are conflicts.")
    ] = None,
) -> None:
    """Confirm that you will judge, or change your terms."""
    parts = numbers_in(visit, ratio, "startup=2") or None
    changes, items = given(cap=cap, ratio=parts, affiliations=affiliation or None), []
    for seat in _seats(visit, jury):
        own = seat["own_policy"] if seat["allows_self_service"] else {}
        kept = given(cap=own.get("cap"), ratio=own.get("ratio"), affiliations=seat["affiliations"])
        items.append(visit.call("PUT", f"/people/{seat['id']}/onboarding", kept | changes))
    _show(visit, {"items": items}, items)


def override(
    visit: Visit,
    judge: MemberArgument,
    reason: Reason,
    cap: Annotated[int | None, typer.Option(metavar="N")] = None,
    mode: Annotated[
        Literal["hard", "soft", "none"] | None, typer.Option(case_sensitive=False)
    ] = None,
    buffer: Annotated[int | None, typer.Option(metavar="N", help="Beyond a soft cap.")] = None,
    ratio: Annotated[
        list[str] | None, typer.Option(metavar="CATEGORY=PARTS", help="Once for each.")
    ] = None,
) -> None:
    """Set a judge's terms, above their own. With none, an override is lifted."""
    parts = numbers_in(visit, ratio, "startup=2") or None
    policy = given(cap=cap, cap_mode=mode and mode.upper(), buffer=buffer, ratio=parts)
    member = visit.call(
        "PUT", visit.path("/people", judge, "override"), {"policy": policy, "reason": reason}
    )
    _show(visit, member, [member])


def remind(
    visit: Visit, mail: Annotated[bool, typer.Option("--mail", help="Send each their own.")] = False
) -> None:
    """List who has something to do, and what."""
    found = visit.call("GET", "/reminders")
    if mail:
        visit.call("POST", "/reminders")
    rows = ((one["name"], " ".join(one["tasks"])) for one in found["items"])
    visit.show(found, (NAME, Phrase("To do", "할 일")), rows, found["link"])


def conflict(
    visit: Visit,
    entry: EntryArgument,
    judge: Annotated[str | None, typer.Option(metavar="MEMBER", help="By default, you.")] = None,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Organisers read it.")] = "",
) -> None:
    """Declare a conflict of interest. It holds on every jury."""
    path = visit.path("/people", judge or _seats(visit, None)[0]["id"], "conflicts", entry)
    member = visit.call("PUT", path, {"reason": reason})
    _show(visit, member, [member])


def _seats(visit: Visit, jury: str | None) -> list[Any]:
    if seats := [one for one in visit.home["me"] if one["jury"] and jury in (None, one["jury"])]:
        return seats
    raise visit.mistake(_NO_JUDGE)


def _show(visit: Visit, document: object, members: Iterable[Any]) -> None:
    rows = (
        (
            one["id"],
            one["name"],
            visit.say(word(one["part"])),
            one["jury"] or one["entry"],
            visit.say(word(one["status"])),
            one["username"],
            one["terms"] and f"{one['terms']['cap']} {one['terms']['cap_mode']}",
            ", ".join([*one["conflicts"], *one["affiliations"]]) or None,
        )
        for one in members
    )
    visit.show(document, _HEADS, rows)

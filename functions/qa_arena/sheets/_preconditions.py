"""What a case says must hold before it begins, and whom it begins as."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ._accounts import DEFAULT
from ._actions.click import SIGN_OUT, Click
from ._actions.go import Go
from ._actions.open import Open
from ._actions.sign_in import SIGN_IN, SignIn
from ._case import Case
from ._language.clause import Clause
from ._move import Move
from ._text import squashed

NOBODY = ""

_USER = (
    r"(?:(?:the |an? )?(?:user|tester|i) )?(?:(?:is|am|"
    r"has|must be|should be|has been) )?(?:already )?"
)
_STATE = r"(?: ?(?:한|된|되어 있는|하여|완료)? ?상태{이다}?| ?완료|{된다}| ?되어 {있다})"
# The case rests on more than that something exists.
_QUALIFIES = re.compile(
    r"\b(?:and|that|with|has|have|no|least|"
    r"(?!registered)\w{3,}ed)\b|,|^\d|\d ?[개건명]|[된한긴는] ",
    re.IGNORECASE,
)
_GUESTS = re.compile(
    r"guest|anon(?:ymous)?|visitor|nobody|public|(?:signed|logged)out|비회원|비로그인|미로그인|게스트|방문자"
)
_NO_ROLE = re.compile(r"|none|na|any|all|없음|공통|전체")
_ANYBODY = re.compile(
    r"(?:(?:valid|registered|existing|any) )?(?:user|account|credentials)|valid credentials", re.I
)


class Start(NamedTuple):
    moves: Sequence[Move] = ()
    account: str | None = None  # None if it says nothing of that
    is_assumed: bool = False


def read_precondition(clause: Clause) -> Start | None:
    if clause.fits(
        r"-|n/?a|none|없음|해당 ?없음",
        r"(?:the )?(?:app|application|site|website|server|browser|shop) {is} "
        r"(?:running|up|open|available|accessible|reachable)",
    ):
        return Start()
    if clause.fits(
        _USER + r"(?:not (?:signed|logged)[ -]?(?:in|on)|(?:signed|logged)[ -]?out)",
        r"(?:nobody|no one|no user) is (?:signed|logged) in|no (?:active )?session",
        r"(?:로그아웃|비로그인|미로그인)"
        + _STATE
        + "|로그인(?:하지|되지|되어 있지) 않(?:은 상태|음|았다)",
    ):
        return Start(account=NOBODY)
    if found := clause.fits(
        _USER + r"(?:signed|logged)[ -]?(?:in|on)(?: to the \w+)?(?: (?:as|with) {name})?",
        r"{name} {is} (?:signed|logged)[ -]?in",
        r"(?:{name}(?: ?계정)?(?:{로}|[이가] | ))?로그인" + _STATE,
    ):
        return _signed_in_as(found["name"].value if found.get("name") else "", clause)
    if found := clause.fits(
        _USER + r"(?:on|at) {words}",
        r"{words} {is} (?:open|opened|loaded)",
        r"(?P<words>.+ {page}) {is} {shown}",
        r"{words}(?:{에}| )(?:(?:접속|진입|이동)" + _STATE + "|{있다})",
    ):
        words = found["words"]
        if re.search(r"(?:page|screen|페이지|화면|⟧)$|^/[!-~]*$", words, re.IGNORECASE):
            going = Clause(f"go to {words}", clause.setting)
            if moves := Go.read(going) or Open.read(going):
                return Start(moves)
    if clause.fits(_USER + r"has an? (?:valid |registered )?account"):
        return Start(is_assumed=True)
    is_about_data = clause.fits(
        r"(?!no ).+ (?:exists?|{is} (?:registered|in stock|available))(?: in the (?:system|app))?",
        r".+(?:존재{된다}|등록되어 {있다})",
    )
    return Start(is_assumed=True) if is_about_data and not _QUALIFIES.search(clause.words) else None


def _signed_in_as(who: str, clause: Clause) -> Start | None:
    if clause.setting.data.named(who) is not None:
        moves = SignIn.of(who, clause.setting)
        return Start(moves, NOBODY) if moves else None
    if not who or _ANYBODY.fullmatch(who):
        return Start(account=DEFAULT)
    return Start(account=re.sub(r" (?:user|account)$", "", who, flags=re.IGNORECASE))


def first_account(case: Case, said: str | None, steps: Sequence[Move]) -> tuple[str | None, bool]:
    """Whom it begins as, and whether the case depends on that."""
    role = "" if _NO_ROLE.fullmatch(squashed(case.role)) else case.role
    if said is not None:
        return (role if said == DEFAULT and role else said) or None, bool(said)
    if _signs_in_first(steps) or _GUESTS.fullmatch(squashed(role)):
        return None, False
    if role:
        return role, True
    about = f"{case.category} {case.title}"
    is_about_signing_in = re.search(
        rf"(?:{SIGN_IN})(?! ?(?:후|상태|한|된))|(?:signed|logged)[ -]out", about, re.I
    )
    signs_out = re.search(SIGN_OUT, case.title, re.IGNORECASE)
    return None if is_about_signing_in and not signs_out else DEFAULT, False


def _signs_in_first(steps: Sequence[Move]) -> bool:
    for move in steps:
        label = move.target.label if isinstance(move, Click) else ""
        if re.fullmatch(SIGN_OUT, label, re.IGNORECASE):
            return False
        place = (
            move.address if isinstance(move, Go) else move.name if isinstance(move, Open) else label
        )
        if isinstance(move, SignIn) or re.search(rf"(?:^|/)(?:{SIGN_IN})(?:$|[/?.])", place, re.I):
            return True
    return False

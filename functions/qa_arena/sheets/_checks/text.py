"""That some text is shown, is not, or has gone."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .. import _code
from .._labelled import lines_beside
from .._language.clause import Clause, Setting, listed
from .._language.showing import FORMS, Kind, Sense, text_in
from .._locating import boxes_for, content_of, lines_in, listings, plain
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._screen import Line, Screen
from .._target import Beside, Scope
from .._text import Sight, sight

_SAID: dict[Sense, Phrase] = {
    "shown": Phrase('"{text}" is shown{where}', '{where}"{text}" 표시'),
    "absent": Phrase('"{text}" is not shown{where}', '{where}"{text}" 미표시'),
    "gone": Phrase('"{text}" has gone{where}', '{where}"{text}" 사라짐'),
}
_NOT_SHOWN = Phrase('"{text}" is not shown.', '"{text}" 문구가 표시되지 않습니다.')
_ALIKE = Phrase(
    'The page says "{said}", with other spaces or punctuation.',
    '페이지에는 띄어쓰기나 문장 부호가 다른 "{said}"이(가) 있습니다.',
)
_DOUBTFUL = Phrase(
    'The page says "{said}", which may or may not be what is meant.',
    '페이지의 "{said}"이(가) 의도한 문구인지 분명하지 않습니다.',
)
_NO_QUOTES = Phrase(
    '"{text}" is not on the page, but it may be a description. Put exact text in quotes.',
    '"{text}"이(가) 페이지에 없지만 설명일 수도 있습니다. 정확한 문구는 따옴표로 감싸세요.',
)
_EARLIER = Phrase(
    '"{said}" was shown only before the last step.',
    '"{said}"은(는) 마지막 단계 전에만 표시됐습니다.',
)
_SHOWN = Phrase('The page shows "{said}".', '페이지에 "{said}"이(가) 표시됩니다.')
_FLASHED = Phrase('"{said}" was shown for a moment.', '"{said}"이(가) 잠시 표시됐습니다.')
_NEVER_THERE = Phrase('"{text}" was never there to go.', '"{text}"은(는) 처음부터 없었습니다.')
_NOT_THERE = Phrase(
    'It is unclear whether "{text}" is in that place.',
    '"{text}"이(가) 그 자리에 있는지 알 수 없습니다.',
)
NO_SUCH_PART = Phrase("The page has nothing that is {scope}.", "페이지에 {scope}이(가) 없습니다.")


class Text(Check):
    do: Literal["text"] = "text"
    text: str
    sense: Sense = "shown"
    kind: Kind = ""
    is_quoted: bool = True
    within: Scope | None = None
    beside: Beside | None = None

    examples = {
        '"Welcome" is shown': '"Welcome" is shown',
        "Error message 'Name is required.' should be displayed": '"Name is required." is shown',
        'The user sees "Tea" and "Milk" in the list': (
            '"Tea" is shown in the list; "Milk" is shown in the list'
        ),
        "Order placed is displayed": '"Order placed" is shown',
        'An error mentioning "name" appears below the Name field': '"name" is shown below "Name"',
        'The page heading is "Orders"': '"Orders" is shown',
        '"Error" is not shown': '"Error" is not shown',
        'The page does not contain "Admin"': '"Admin" is not shown',
        '"Tea" is removed from the table': '"Tea" has gone in the list',
        '"환영합니다" 문구가 표시된다': '"환영합니다" is shown',
        '목록에 "김"이 노출되지 않아야 한다': '"김" is not shown in the list',
        '"저장됨" 토스트가 사라진다': '"저장됨" has gone',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        for sense, forms in FORMS.items():
            for found in clause.each_fit(*forms):
                within = found.get("scope") or found.get("scope2")
                words = f"{found['words']} {found.get('more') or ''}".strip()
                texts = [text_in(one, clause.setting) for one in listed(words)]
                # `Total shows 30` is about a value.
                is_a_value = within and not within.area and not clause.words.startswith(words)
                if all(texts) and not (is_a_value and sense == "shown" and len(texts) == 1):
                    fields = {"sense": sense, "within": within, "stays": found.stays}
                    fields |= {"beside": Beside.of(found.get("side"), found.get("target"))}
                    return [cls.model_validate(one._asdict() | fields) for one in texts if one]
        return None

    @classmethod
    def alone(cls, words: str, setting: Setting) -> "Text | None":
        """An expected result that is only `"Saved"`, or `Message: "Saved"`."""
        text = text_in(words, setting)
        return cls(**text._asdict()) if text and text.is_quoted else None

    def said(self) -> Phrase:
        where = phrase(" in {it}", "{it}에 ", it=self.within.said()) if self.within else ""
        where = self.beside.said() if self.beside else where
        return _SAID[self.sense].fill(text=self.text, where=where)

    def as_code(self) -> str:
        found = f"app.text({self.text!r}{f', {_code.part(self.within)}' if self.within else ''})"
        if self.sense == "shown":
            return f"expect({found}.first).to_be_visible()"
        return f"expect({found}).to_have_count(0)"

    @property
    def is_an_absence(self) -> bool:
        return self.sense != "shown"

    def look_at(self, scene: Scene) -> Finding:
        lines = self._lines(scene.now)
        if lines is None:
            if self.within is None:
                return unsure(_NOT_THERE, text=self.text)
            has_gone = self.is_an_absence and self.within.area in ("dialog", "message")
            return MET if has_gone else unsure(NO_SUCH_PART, scope=self.within.said())
        return self._absence(scene, lines) if self.is_an_absence else self._presence(scene, lines)

    def is_final(self, scene: Scene) -> bool:
        """A notice that was shown has been shown, whatever comes after."""
        lines = [*(self._lines(scene.now) or []), *self._fleeting(scene)]
        notices = (one for one in lines if "message" in one.kinds and self._proves(one, scene))
        return self.sense == "shown" and scene.trouble is None and any(notices)

    def was_true_before(self, scene: Scene, before: Screen) -> bool:
        """Unless it has come in a new place: a heading "Saved items" hides no toast "Saved"."""
        then = [one for one in self._lines(before) or [] if self._sight(one, scene) > Sight.ALIKE]
        now = [one for one in self._lines(scene.now) or [] if self._proves(one, scene)]
        places = {one.place for one in then}
        # On another page, a site's own frame may be laid out in another way.
        said = {
            one.text for one in then if one.is_label or {"header", "footer", "nav"} & {*one.kinds}
        }
        fleeting = [one for one in self._fleeting(scene) if self._proves(one, scene)]
        return not any(one.place not in places and one.text not in said for one in now + fleeting)

    def _presence(self, scene: Scene, lines: list[Line]) -> Finding:
        fleeting = self._fleeting(scene)
        if any(self._proves(one, scene) for one in lines):
            return MET
        if any(self._proves(one, scene) for one in fleeting):
            return MET
        seen, line = self._best([*lines, *fleeting], scene)
        if seen > Sight.ALIKE:
            return unsure(_DOUBTFUL, said=_short(line))
        if self.beside and self._best(scene.now.lines, scene)[0] is Sight.PROVEN:
            return unsure(_NOT_THERE, text=self.text)  # a style sheet may have put it there
        if not self.is_quoted:
            return unsure(_NO_QUOTES, text=self.text)
        notices = [
            one for screen in scene.earlier for one in screen.lines if "message" in one.kinds
        ]
        was_seen, earlier = self._best([*scene.long_gone, *notices], scene)
        is_most_of_it = earlier and 2 * len(self.text) >= len(earlier.text)
        if was_seen is Sight.PROVEN and is_most_of_it and not self.within:
            return unsure(_EARLIER, said=_short(earlier))
        return unmet(_ALIKE, said=_short(line)) if seen else unmet(_NOT_SHOWN, text=self.text)

    def _absence(self, scene: Scene, lines: list[Line]) -> Finding:
        was_there = any(self._best(one.lines, scene)[0] is Sight.PROVEN for one in scene.earlier)
        was_there |= self._best(scene.long_gone, scene)[0] is Sight.PROVEN
        came, flash = self._best(self._fleeting(scene), scene)
        if self.within and self.within.area == "list" and not self._best(lines, scene)[0]:
            # Cards that are no list to a program may be one to a person.
            rest = [one for one in content_of(scene.now) if one.tag != "h1"]
            if (other := self._best(rest, scene))[0] and not listings(scene.now):
                return unsure(_DOUBTFUL, said=_short(other[1]))
        seen, line = self._best(lines, scene)
        # `"Tea" was deleted` is how a page may tell that it has gone.
        is_told_of = (
            was_there
            and self.kind != "message"
            and all(
                "message" in one.kinds and plain(one.text) != plain(self.text)
                for one in lines
                if self._sight(one, scene)
            )
        )
        if seen is Sight.PROVEN and not (is_told_of or (line and line.is_covered)):
            return unmet(_SHOWN, said=_short(line))
        if seen:
            return unsure(_DOUBTFUL, said=_short(line))
        if self.sense == "gone":
            return (
                MET if was_there or came is Sight.PROVEN else unsure(_NEVER_THERE, text=self.text)
            )
        if came and not was_there:
            is_a_notice = came is Sight.PROVEN and flash and "message" in flash.kinds
            return (unmet if is_a_notice else unsure)(_FLASHED, said=_short(flash))
        if came and self.kind == "message":
            return unsure(_FLASHED, said=_short(flash))
        return MET if self.is_quoted or was_there else unsure(_NO_QUOTES, text=self.text)

    def _lines(self, screen: Screen) -> list[Line] | None:
        if self.beside:
            return lines_beside(screen, self.beside)
        if self.within is None:
            return screen.lines + _run_together(screen.lines, self.text)
        boxes = boxes_for(screen, self.within)
        if not boxes and self.within.area == "list" and not listings(screen):
            return [] if self.is_an_absence or screen.of_kind("table") else content_of(screen)
        if not boxes and self.within.area in ("dialog", "message"):
            return []  # it may be the browser's own, or have gone by now
        lines = lines_in(screen, boxes)
        return lines + _run_together(lines, self.text) if boxes else None

    def _fleeting(self, scene: Scene) -> list[Line]:
        area = self.within.area if self.within else "" if self.beside else None
        is_a_notice = area in ("dialog", "message")
        return [
            one for one in scene.fleeting if area is None or (is_a_notice and area in one.kinds)
        ]

    def _sight(self, line: Line, scene: Scene) -> Sight:
        any_case = not self.is_quoted
        return max(
            sight(self.text, said, any_case=any_case, is_lenient=scene.is_lenient)
            for said in {line.text, line.styled or line.text}
        )

    def _best(self, lines: Sequence[Line], scene: Scene) -> tuple[Sight, Line | None]:
        sights = ((self._sight(line, scene), line) for line in lines)
        return max(sights, key=lambda pair: pair[0], default=(Sight.ABSENT, None))

    def _proves(self, line: Line, scene: Scene) -> bool:
        if line.is_covered or line.is_replaced or self._sight(line, scene) < Sight.PROVEN:
            return False
        if self.kind == "heading":
            return "heading" in line.kinds or "header" in line.kinds[:1] or line.tag == "th"
        is_listed = {"row", "item"} & {*line.kinds} and "nav" not in line.kinds
        if self.kind == "" and line.is_label and is_listed:
            return True
        if self.kind == "message" or not self.is_quoted:
            is_a_caption = line.tag in ("th", "dt", "label") or f"{self.text}:" in line.text
            return not (line.is_label or (is_a_caption and not self.is_quoted))
        return True


def _run_together(lines: Sequence[Line], wanted: str) -> list[Line]:
    """`Total` and `$30` in two cells read as one. Only whole lines are joined."""
    joined, size = [], len(wanted) + 4
    for start, first in enumerate(lines):
        if len(first.text) >= size or not wanted.casefold().startswith(first.text.casefold()[:3]):
            continue
        text = first.text
        for line in lines[start + 1 : start + 6]:
            if len(text := f"{text} {line.text}") > size:
                break
            joined.append(first._replace(text=text, styled=""))
    return joined


def _short(line: Line | None) -> str:
    return line.text[:150] if line else ""

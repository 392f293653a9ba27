"""How a plan names a control, or a part of a page."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from ..language import Phrase

Role = Literal["", "button", "link", "tab", "field", "select", "checkbox", "radio", "image"]
Area = Literal["", "row", "list", "dialog", "form", "nav", "header", "footer", "message", "frame"]

_AREAS: dict[Area, Phrase] = {
    "": Phrase("part", "영역"),
    "row": Phrase("row", "행"),
    "list": Phrase("list", "목록"),
    "dialog": Phrase("dialog", "대화 상자"),
    "form": Phrase("form", "양식"),
    "nav": Phrase("menu", "메뉴"),
    "header": Phrase("header", "헤더"),
    "footer": Phrase("footer", "푸터"),
    "message": Phrase("message", "메시지"),
    "frame": Phrase("frame", "프레임"),
}


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Scope(Data):
    area: Area = ""
    name: str = ""  # its heading, or some text in it
    is_described: bool = False  # the name matters only where the page has several such parts
    nth: int | None = None  # from 0, or -1 for the last

    def said(self) -> Phrase:
        name, area = f'"{self.name}" ' if self.name else "", _AREAS[self.area]
        return Phrase(f"the {name}{area.en}{_nth(self.nth)}", f"{name}{area.ko}{_nth(self.nth)}")


class Target(Data):
    label: str
    role: Role = ""
    is_quoted: bool = True
    # Without quotes, "Apply for leave" and "Main menu" may each be a label as they stand.
    whole: str = ""
    within: Scope | None = None
    nth: int | None = None

    def said(self) -> Phrase:
        name = f'"{self.label or self.role}"{_nth(self.nth)}'
        if self.within is None:
            return Phrase(name, name)
        return Phrase("{name} in {scope}", "{scope}의 {name}").fill(
            name=name, scope=self.within.said()
        )


class Beside(Data):
    """A place by a control, or by the page's table."""

    side: Literal["below", "above", "next to"]
    target: Target

    @classmethod
    def of(cls, words: str | None, target: Target | None) -> "Beside | None":
        if not (words and target):
            return None
        if words.lower() in ("below", "under", "beneath", "아래", "하단"):
            return cls(side="below", target=target)
        return cls(side="above" if words.lower() in ("above", "위") else "next to", target=target)

    def said(self) -> Phrase:
        korean = {"below": "아래", "above": "위", "next to": "옆"}[self.side]
        return Phrase(f" {self.side} {{it}}", f"{{it}} {korean}에 ").fill(it=self.target.said())


def _nth(nth: int | None) -> str:
    return "" if nth is None else f" #{nth + 1 if nth >= 0 else nth}"

"""What a team is asked for: answers to questions, and documents for slots."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from ...language import Phrase
from .eligibility import folded, number_in
from .scoring import Distinct, Keyed, Title

MOST_MEGABYTES = 50
LONGEST_ANSWER = 2000

_YES = ("yes", "y", "true", "1", "예", "네")
_NO = ("no", "n", "false", "0", "아니요", "아니오")
_NO_CHOICES = Phrase("needs choices", "선택지가 필요합니다")
_NO_SUCH_QUESTION = Phrase("There is no such question.", "그런 질문이 없습니다.")
_TOO_LONG = Phrase(
    f"An answer has {LONGEST_ANSWER:,} characters at most.",
    f"답변은 {LONGEST_ANSWER:,}자까지 쓸 수 있습니다.",
)
_NO_NUMBER = Phrase("“{title}” takes a number.", "“{title}”에는 숫자를 쓰세요.")
_NO_CHOICE = Phrase("“{title}” takes one of: {choices}.", "“{title}”의 선택지: {choices}.")
_UNKNOWN_TYPE = Phrase("must be one of: {types}", "다음 중 하나여야 합니다: {types}")
_EMPTY = Phrase("The file is empty.", "빈 파일입니다.")
_TOO_LARGE = Phrase("The file is over {most} MB.", "파일이 {most} MB를 넘습니다.")
_WRONG_TYPE = Phrase(
    "“{title}” takes only {suffixes}.", "“{title}”에는 {suffixes} 파일만 받습니다."
)
_MISNAMED = Phrase(
    "The file is named {suffix}, but its content is something else.",
    "이름은 {suffix}이지만 내용은 다른 형식입니다.",
)


class _Format(NamedTuple):
    suffixes: tuple[str, ...]
    mark: bytes = b""  # near the start. Text has none
    member: bytes = b""  # in the directory of a ZIP file

    def fits(self, content: bytes) -> bool:
        if not self.mark:
            return content.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" not in content[:8192]
        within = 1024 if self.mark == b"%PDF-" else 8
        return self.mark in content[:within] and self.member in content


_ZIP, _OFFICE = b"PK\x03\x04", "application/vnd.openxmlformats-officedocument"
FORMATS = {
    "application/pdf": _Format((".pdf",), b"%PDF-"),
    f"{_OFFICE}.wordprocessingml.document": _Format((".docx",), _ZIP, b"word/"),
    f"{_OFFICE}.presentationml.presentation": _Format((".pptx",), _ZIP, b"ppt/"),
    f"{_OFFICE}.spreadsheetml.sheet": _Format((".xlsx",), _ZIP, b"xl/"),
    "application/zip": _Format((".zip",), _ZIP),
    "image/png": _Format((".png",), b"\x89PNG"),
    "image/jpeg": _Format((".jpg", ".jpeg"), b"\xff\xd8\xff"),
    "video/mp4": _Format((".mp4", ".m4v"), b"ftyp"),
    "text/plain": _Format((".txt",)),
    "text/markdown": _Format((".md",)),
    "text/csv": _Format((".csv",)),
    "text/x-python": _Format((".py",)),
}


class EntryQuestion(Keyed):
    kind: Literal["text", "number", "choice", "yes_no"] = "text"
    choices: Annotated[list[Title], Field(max_length=250)] = []
    is_required: bool = False

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.kind == "choice" and not self.choices:
            raise ValueError(_NO_CHOICES)
        return self

    def tidy(self, answer: str) -> str | Phrase:
        """The answer as it is kept, or what is wrong with it."""
        if len(answer := answer.strip()) > LONGEST_ANSWER:
            return _TOO_LONG
        if self.kind == "text" or not answer:
            return answer
        if self.kind == "number":
            return _NO_NUMBER.fill(title=self.title) if number_in(answer) is None else answer
        known = {folded(one): one for one in self.choices}
        if self.kind == "yes_no":
            known = dict.fromkeys(_YES, "yes") | dict.fromkeys(_NO, "no")
        choices = ", ".join(dict.fromkeys(known.values()))[:300]
        return known.get(folded(answer), _NO_CHOICE.fill(title=self.title, choices=choices))


def tidy_answers(
    questions: Sequence[EntryQuestion], answers: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, Phrase]]:
    """Those that are good, and the faults of the others."""
    asked = {one.key: one for one in questions}
    read = {k: asked[k].tidy(v) if k in asked else _NO_SUCH_QUESTION for k, v in answers.items()}
    return (
        {key: one for key, one in read.items() if one and isinstance(one, str)},
        {key: one for key, one in read.items() if isinstance(one, Phrase)},
    )


def _known_type(name: str) -> str:
    if name.lower() not in FORMATS:
        raise ValueError(_UNKNOWN_TYPE.fill(types=", ".join(FORMATS)))
    return name.lower()


_MediaType = Annotated[
    str, AfterValidator(_known_type), Field(json_schema_extra={"enum": [*FORMATS]})
]
Megabytes = Annotated[int, Field(ge=1, le=MOST_MEGABYTES)]


class Slot(Keyed):
    is_required: bool = True
    types: Annotated[list[_MediaType], Field(min_length=1, max_length=20)] = ["application/pdf"]
    max_file_size_mb: Annotated[Megabytes | None, Field(description="If it is not the round's")] = (
        None
    )

    @property
    def suffixes(self) -> list[str]:
        return [suffix for one in self.types for suffix in FORMATS[one].suffixes]

    def fault_in(self, name: str, content: bytes, most_megabytes: int) -> Phrase | None:
        if fault := fault_in_size(content, self.max_file_size_mb or most_megabytes):
            return fault
        suffix = PurePosixPath(name).suffix.lower()
        if suffix not in self.suffixes:
            return _WRONG_TYPE.fill(title=self.title, suffixes=", ".join(self.suffixes))
        named = next(one for one in FORMATS.values() if suffix in one.suffixes)
        return None if named.fits(content) else _MISNAMED.fill(suffix=suffix)


Slots = Annotated[list[Slot], Field(min_length=1, max_length=20), Distinct]


def fault_in_size(content: bytes, most_megabytes: int) -> Phrase | None:
    if not content:
        return _EMPTY
    return _TOO_LARGE.fill(most=most_megabytes) if len(content) > most_megabytes << 20 else None

"""A request's body, and the limits that are checked before anything is built from it."""

import json
import re
from itertools import accumulate
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from ..language import Phrase
from ._refusal import Refusal

MAX_BODY_BYTES = 4 << 20
MAX_NESTING = 32

TOO_LARGE = Phrase("The body is over 4 MB.", "요청 본문이 4 MB를 넘습니다.")
_TOO_DEEP = Phrase(
    f"The body is nested more than {MAX_NESTING} deep.",
    f"요청 본문의 중첩이 {MAX_NESTING}단계를 넘습니다.",
)
_NOT_JSON = Phrase(
    "The body is not JSON in UTF-8: {why}.", "요청 본문이 UTF-8 JSON이 아닙니다: {why}."
)
_NOT_AN_OBJECT = Phrase("The body must be a JSON object.", "요청 본문은 JSON 객체여야 합니다.")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))

Reason = Annotated[str, Field(max_length=500, description="Why, for the audit log")]


class Body(BaseModel):
    """What a client sends. A misspelt field is an error, so that nothing is lost unnoticed."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


def checked_json(body: bytes) -> str:
    """The body as text, without a byte order mark."""
    if len(body) > MAX_BODY_BYTES:
        raise Refusal(413, TOO_LARGE)
    brackets = _STRING.sub(b"", body).translate(None, _ALL_BUT_BRACKETS)
    if any(depth > MAX_NESTING for depth in accumulate(1 if b in b"[{" else -1 for b in brackets)):
        raise Refusal(400, _TOO_DEEP)
    try:
        text = body.decode("utf-8-sig")
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()  # no store takes these
    except ValueError as error:
        why = getattr(error, "reason", None) or str(error)[:100]
        raise Refusal(400, _NOT_JSON.fill(why=why)) from None
    if not isinstance(value, dict):
        raise Refusal(422, _NOT_AN_OBJECT, field="body")
    return text

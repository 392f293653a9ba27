"""A file in a request's body."""

import base64
import binascii
from typing import Annotated

from pydantic import Field

from ...backends import Body
from ...language import Phrase
from .._reading.source import refusal

_NOT_BASE64 = Phrase("Its content is not Base64.", "내용이 Base64가 아닙니다.")
_TWO_CONTENTS = Phrase("Give its content in one way only.", "내용은 한 가지 방식으로만 보내세요.")


class SentFile(Body):
    name: Annotated[str, Field(min_length=1, max_length=500)]
    text: str = ""
    base64: Annotated[str, Field(description="Its bytes, instead of `text`")] = ""

    def content(self) -> bytes:
        if self.text and self.base64:
            raise refusal(self.name, _TWO_CONTENTS)
        return self.text.encode("utf-8-sig") if self.text else decoded(self.name, self.base64)


def decoded(name: str, text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        raise refusal(name, _NOT_BASE64) from None

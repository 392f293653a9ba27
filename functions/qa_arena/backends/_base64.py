"""Bytes in a request's JSON."""

import base64

from ..language import Phrase
from ._refusal import Refusal

_NOT_BASE64 = Phrase("Its content is not Base64.", "내용이 Base64가 아닙니다.")


def from_base64(text: str, *, field: str) -> bytes:
    """It may be broken into lines, as the `base64` command writes it."""
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise Refusal(422, _NOT_BASE64, field=field) from None

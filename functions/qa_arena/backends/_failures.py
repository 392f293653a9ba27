"""What a caller is told of an error that no route has put into words."""

import logging

from aws_lambda_powertools.event_handler.openapi.exceptions import RequestValidationError

from ..language import Phrase
from ._refusal import Refusal
from ._store import Conflict, StorageFull, Unavailable

_FULL = Phrase(
    "The server's disk is full, so nothing was saved. Tell its admin.",
    "서버 디스크가 가득 차 저장하지 못했습니다. 관리자에게 알려 주세요.",
)
_BUSY = Phrase("The service is busy. Try again.", "서비스가 혼잡합니다. 다시 시도하세요.")
_OUR_FAULT = Phrase("Something went wrong on our side.", "서버에서 문제가 생겼습니다.")

_log = logging.getLogger(__name__)


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        return Refusal.of_invalid(error.errors())
    if isinstance(error, Conflict | Unavailable):
        _log.error("A request failed: %r", error)
        if isinstance(error, StorageFull):
            return Refusal(507, _FULL)
        return Refusal(503, _BUSY, headers={"Retry-After": "1"})
    _log.error("A request failed", exc_info=error)
    return Refusal(500, _OUR_FAULT)

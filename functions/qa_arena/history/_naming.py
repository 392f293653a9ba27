"""Finds the test that somebody means."""

from collections.abc import Sequence

from ..backends import Refusal
from ..language import Phrase
from ._candidate import some_of
from ._linking import as_reported

_NO_SUCH_TEST = Phrase(
    "No recent run has a test called {test}.", "최근 실행에 {test} 테스트가 없습니다."
)
_AMBIGUOUS = Phrase(
    "More than one test is called {test}. Give one of: {names}",
    "{test}(이)라는 테스트가 여럿입니다. 다음 중 하나를 쓰세요: {names}",
)


def the_test_called(names: Sequence[str], given: str, otherwise: Phrase = _NO_SUCH_TEST) -> str:
    """By its whole name, by pytest's id for it, or by an end of its name that no other has."""
    if given in names:
        return given
    wanted = as_reported(given)
    endings = (f"::{wanted}", f".{wanted}")
    found = [name for name in names if name == wanted or name.endswith(endings)]
    if not found:
        raise Refusal(404, otherwise.fill(test=given[:200]), field="test")
    if len(found) > 1:
        choices = ", ".join(some_of(found, most=5))
        raise Refusal(409, _AMBIGUOUS.fill(test=given[:200], names=choices), field="test")
    return found[0]

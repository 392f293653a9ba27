"""The demo's data folder, which is never anybody's own."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from ...judge import BadInput
from ...language import Language, Phrase
from ..server import LOCK, alone_in

_MARK = "demo.txt"
_MARK_TEXT = b"`qa-arena demo` made this folder. Another demo here replaces all that is in it.\n"
_DATA = ("store.sqlite*", "blobs", "secrets")

_NOT_A_DEMO = Phrase(
    "{folder} holds something other than a demo. Name a new or empty folder, or leave --data out.",
    "{folder}에 데모가 아닌 것이 들어 있습니다. 새 폴더나 빈 폴더를 지정하거나 --data를 빼세요.",
)
_UNUSABLE = Phrase("{folder} cannot be used: {why}.", "{folder} 폴더를 쓸 수 없습니다: {why}.")


@contextlib.contextmanager
def demo_folder(named: Path | None, language: Language) -> Iterator[Path]:
    if named is None:
        with tempfile.TemporaryDirectory(prefix="qa-arena-demo-") as temporary:
            yield Path(temporary)
        return
    folder = named.expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()) and not _is_only_a_demo(folder):
            raise BadInput(_NOT_A_DEMO.say(language, folder=folder))
        (folder / _MARK).write_bytes(_MARK_TEXT)
        with alone_in(folder):
            for path in filter(_is_data, [*folder.iterdir()]):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    except OSError as error:
        why = error.strerror or error
        raise BadInput(_UNUSABLE.say(language, folder=folder, why=why)) from None
    yield folder


def _is_only_a_demo(folder: Path) -> bool:
    mark = folder / _MARK
    is_marked = mark.is_file() and mark.read_bytes() == _MARK_TEXT
    return is_marked and all(_is_data(one) or one.name in (_MARK, LOCK) for one in folder.iterdir())


def _is_data(path: Path) -> bool:
    return any(fnmatch(path.name, pattern) for pattern in _DATA)

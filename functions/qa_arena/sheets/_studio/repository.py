"""What a repository's README and its routes tell of an app. Nothing in it is run."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from ...backends import Refusal
from ...language import Phrase
from .._fetching import NotFetched, fetch

MOST_BYTES = 50 << 20

_SECONDS = 60
_MOST_FILES, _LARGEST_FILE, _MOST_READ = 5000, 300_000, 50 << 20
_MOST_ROUTES, _LONGEST_README = 150, 3000
_SOURCE = {
    ".py",
    ".js",
    ".jsx",
    ".mjs",
    ".ts",
    ".tsx",
    ".vue",
    ".rb",
    ".java",
    ".kt",
    ".go",
    ".php",
}
_NOT_THE_APP = re.compile(
    r"(?:^|/)(?:node_modules|vendor|dist|build|\.\w+|tests?|__tests__|e2e|spec)/|"
    r"(?:^|/)test_|[._](?:test|spec|min)\."
)
_PATH = r"""["'`](/[\w\-./:{}<>\[\]]{0,150})["'`]"""
_ROUTES = re.compile(
    "|".join(
        [
            rf"(?:\.route|(?:app|router|bp|blueprint|mux)\.(?:get|handlefunc)|Route::get)\({_PATH}",
            rf"@(?:GetMapping|RequestMapping)\((?:\w+ ?= ?)?{_PATH}",
            rf"\bpath ?[=:] ?\{{?{_PATH}",  # React Router, Vue Router
            rf"^ *get {_PATH}",  # Rails
            r"""\bpath\(["']([\w\-./:<>]{1,150})["'],""",  # Django
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)
# Next.js, Nuxt and SvelteKit, where a file's place is its route.
_PAGE_FILE = re.compile(
    r"(?:^|/)(?:app(?P<app>(?:/[^/]+)*)/page\.[jt]sx?|routes(?P<kit>(?:/[^/]+)*)/\+page\.svelte"
    r"|pages(?P<pages>(?:/[a-z0-9\[][^/]*)+)\.(?:[jt]sx|vue))$"
)

_UNKNOWN_HOST = Phrase(
    "Give a repository on GitHub or GitLab, or the address of a ZIP file, or upload one.",
    "GitHub이나 GitLab 저장소 또는 ZIP 파일의 주소를 입력하거나, ZIP 파일을 올리세요.",
)
_NOT_FETCHED = Phrase(
    "The repository could not be fetched ({why}). If it is private, upload it as a ZIP file.",
    "저장소를 받지 못했습니다({why}). 비공개 저장소라면 ZIP 파일로 올리세요.",
)
TOO_LARGE = Phrase(
    f"A repository may have {MOST_BYTES >> 20} MB at most.",
    f"저장소는 최대 {MOST_BYTES >> 20} MB입니다.",
)
_NO_ZIP = Phrase(
    "That is no ZIP file, or it is damaged or has a password.",
    "ZIP 파일이 아니거나, 손상됐거나, 암호가 걸려 있습니다.",
)


def archive_of(repository: str) -> str:
    parts = urlsplit(repository)
    root = f"{parts.scheme}://{parts.netloc}"
    path = parts.path.rstrip("/").removesuffix(".git")
    if path.lower().endswith(".zip"):
        return repository
    if "gitlab" in parts.netloc.lower():
        project, _, branch = path.partition("/-/tree/")
        return f"{root}{project}/-/archive/{branch or 'HEAD'}/repository.zip"
    if found := re.fullmatch(r"(/[^/]+/[^/]+)(?:/tree/(.+))?", path):
        return f"{root}{found[1]}/archive/{found[2] or 'HEAD'}.zip"
    raise Refusal(422, _UNKNOWN_HOST, field="repository")


def fetched(url: str, check: Callable[[str], None]) -> bytes:
    """`check` may refuse each address before it is called."""
    try:
        return fetch(url, check_address=check, check_size=_check_size, seconds=_SECONDS).content
    except NotFetched as failure:
        raise Refusal(424, _NOT_FETCHED.fill(why=failure.why)) from None


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(422, TOO_LARGE)


def readme_and_routes(content: bytes) -> tuple[str, list[str]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = [n for n in archive.namelist() if not _NOT_THE_APP.search(n) and len(n) < 300]
            routes = {_plain(one) for one in _routes_in(archive, names)}
            return _readme(archive, names), sorted(
                one for one in routes if not one.startswith("/api/")
            )[:_MOST_ROUTES]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise Refusal(422, _NO_ZIP) from None


def _routes_in(archive: zipfile.ZipFile, names: list[str]) -> Iterator[str]:
    for found in filter(None, map(_PAGE_FILE.search, names)):
        path = found["app"] or found["kit"] or found["pages"] or "/"
        yield re.sub(r"/\([^/]*\)|/index$", "", path)
    read = 0
    for name in [one for one in names if PurePosixPath(one).suffix in _SOURCE][:_MOST_FILES]:
        read += len(text := _text(archive, name))
        if read > _MOST_READ:
            return
        yield from (next(filter(None, found.groups())) for found in _ROUTES.finditer(text))


def _plain(route: str) -> str:
    return "/" + re.sub(r"<[^/>]*>|\[[^/]*\]|\{[^/}]*\}|:\w+", "{id}", route).lstrip("/")


def _readme(archive: zipfile.ZipFile, names: list[str]) -> str:
    found = [one for one in names if PurePosixPath(one).stem.lower() == "readme"]
    if not found:
        return ""
    text = _text(archive, min(found, key=lambda one: (one.count("/"), len(one))))[
        : 10 * _LONGEST_README
    ]
    # Blocks of code are about installing it, and may have its passwords.
    prose = "".join(text.split("```")[::2])
    lines = (line.strip() for line in prose.splitlines())
    kept = (line for line in lines if line and not line.startswith(("![", "[![", "<")))
    return "\n".join(kept)[:_LONGEST_README]


def _text(archive: zipfile.ZipFile, name: str) -> str:
    with archive.open(name) as file:
        return file.read(_LARGEST_FILE).decode("utf-8-sig", "replace")

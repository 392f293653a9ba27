"""Google Sheets links, against a stand-in on loopback."""

import httpx
import pytest
from werkzeug import Request, Response
from werkzeug.utils import redirect

from qa_arena.sheets._reading import Unreadable, download, limits
from tests.loopback import serving

from .workbooks import ROWS, as_xlsx

SHEETS = "https://docs.google.com/spreadsheets/d"
BOOK = as_xlsx(ROWS)
ANSWERS = {
    "private": redirect("https://accounts.google.com/ServiceLogin"),
    "forbidden": Response(status=401),
    "page": Response("<html>Sign in", mimetype="text/html"),
    "gone": Response(status=404),
    "busy": Response(status=503),
    "away": redirect("https://docs.google.com.example.test/a"),
    "plain": redirect("http://docs.google.com/a"),
    "round": redirect(f"{SHEETS}/round/export"),
}


@Request.application
def stand_in(request):
    if request.host != "docs.google.com":
        return Response(BOOK, mimetype="application/zip")
    key = request.path.split("/")[3]
    return ANSWERS.get(key) or redirect("https://doc-0-sheets.googleusercontent.com/export/a")


class ToLoopback(httpx.HTTPTransport):
    def __init__(self, address):
        super().__init__()
        self.port, self.asked = httpx.URL(address).port, []

    def handle_request(self, request):
        self.asked.append(str(request.url))
        url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        copy = httpx.Request(request.method, url, headers=request.headers)
        return super().handle_request(copy)


@pytest.fixture(scope="module")
def transport():
    with serving(stand_in) as address:
        yield ToLoopback(address)


@pytest.fixture
def google(transport):
    transport.asked.clear()
    return transport


@pytest.mark.parametrize(
    ("link", "export"),
    [
        ("abc/edit?usp=sharing", "abc/export?format=xlsx"),
        ("abc/edit?gid=1#gid=42", "abc/export?format=xlsx&gid=42"),
        ("e/2PACX/pubhtml?gid=7", "e/2PACX/pub?output=xlsx&gid=7&single=true"),
    ],
)
def test_a_link_is_fetched_as_a_workbook(google, link, export):
    checked = []
    fetched = download(f"{SHEETS}/{link}", checked.append, google)
    assert (fetched.content, fetched.is_one_tab) == (BOOK, "gid" in link)
    assert google.asked[0] == f"{SHEETS}/{export}"
    assert checked == google.asked


@pytest.mark.parametrize(
    ("key", "words"),
    [
        *((key, "is private") for key in ("private", "forbidden", "page")),
        *((key, "leads on to") for key in ("away", "plain")),
        ("gone", "no such sheet"),
        ("busy", "503"),
        ("round", "TooManyRedirects"),
    ],
)
def test_what_google_does_not_send_is_explained(google, key, words):
    with pytest.raises(Unreadable, match=words):
        download(f"{SHEETS}/{key}/edit", transport=google)
    assert all(url.startswith(SHEETS) for url in google.asked)


@pytest.mark.parametrize(
    "link", ["https://example.test/a.csv", "https://docs.google.com@example.test/spreadsheets/d/a"]
)
def test_no_other_link_is_called(google, link):
    with pytest.raises(Unreadable, match="A link is like"):
        download(link, transport=google)
    assert not google.asked


def test_a_download_stops_at_the_limit(google, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 100)
    with pytest.raises(Unreadable, match="over the limit"):
        download(f"{SHEETS}/abc", transport=google)

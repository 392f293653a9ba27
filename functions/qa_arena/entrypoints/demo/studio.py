"""A sheet, run in a real browser on the bundled shop, which stays up for further runs."""

from ... import sheets
from ...client import ServerTrouble
from ...language import Phrase
from .site import LeftOut, Part, Sight, Site

_PROJECT = "corner-shop"

_SHEET = Phrase("Six cases on the shop", "쇼핑몰 케이스 여섯 개")
_RUN = Phrase("A sheet's run in Chromium", "Chromium에서 실행한 시트")
_REVIEW = Phrase("Its cases that need a person", "사람이 확인할 케이스")


def _fill(site: Site) -> list[Sight]:
    with site.uninterrupted():
        if why := sheets.why_no_browser(site.home.settings.chromium):
            raise LeftOut(site.say(why))
    sample, project = site.keep(sheets.sample_served()), site.project(_PROJECT)
    settings = {"url": sample.url, "accounts": sample.accounts, "environment": "demo"}
    project.call("PUT", "/studio/settings", settings)
    file = project.sent_ahead(sample.sheet.name, sample.sheet.read_bytes())
    sheet = project.call("POST", "/sheets", {"name": site.say(_SHEET), "file": file})["id"]
    root = f"/api/v1/projects/{_PROJECT}"
    site.admin.poll(f"{root}/sheets/{sheet}/versions/1", lambda one: one["status"] != "preparing")
    run = project.call("POST", "/sheet-runs", {"sheets": [sheet]})["id"]
    ended = site.admin.poll(f"{root}/sheet-runs/{run}", lambda one: one["run"]["ended_at"])
    if trouble := ended["run"]["trouble"]:
        raise ServerTrouble(trouble)
    tab = f"/projects/{_PROJECT}/studio"
    return [Sight(_RUN, f"{tab}/runs/{run}"), Sight(_REVIEW, f"{tab}/sheets/{sheet}/review")]


PART = Part(Phrase("Studio", "스튜디오"), _fill)

"""Two rehearsed competitions: one with a locked result, and one in its live final."""

from ... import competitions
from ...language import Phrase
from .site import Part, Sight, Site

_ENTRIES, _JUDGES = 10, 4

_FINISHED = Phrase("Rehearsal: finished", "리허설: 종료")
_LIVE = Phrase("Rehearsal: live final", "리허설: 결선 진행 중")
_RESULTS = Phrase("A finished one's results", "끝난 대회의 결과")
_FINAL = Phrase("Another, in its live final", "결선이 진행 중인 대회")
_TICKET = Phrase("A ticket to vote in that", "그 결선의 관객 투표권")


def _fill(site: Site) -> list[Sight]:
    finished, live = _played(site, _FINISHED, None, 1), _played(site, _LIVE, "live_final", 2)
    final = next(one.key for one in live.rounds if one.status == "open")
    sights = [
        Sight(_RESULTS, f"/competitions/{finished.id}/results"),
        Sight(_FINAL, f"/competitions/{live.id}/rounds/{final}"),
    ]
    if live.ticket:
        sights.append(Sight(_TICKET, live.ticket.removeprefix(site.address)))
    return sights


def _played(site: Site, title: Phrase, until: str | None, seed: int) -> "competitions.Rehearsal":
    with site.uninterrupted():  # it calls the routes in this process, and they write files
        played = competitions.rehearse(
            site.home,
            entries=_ENTRIES,
            judges=_JUDGES,
            seed=seed,
            until=until,
            language=site.language,
            during=lambda _: site.uninterrupted(),  # so that Ctrl-C waits for one round at most
        )
    home = site.admin.call("GET", path := f"/api/v1/competitions/{played.id}")
    kept = ("description_md", "is_listed", "categories", "policy", "juries")
    site.admin.call("PUT", path, {name: home[name] for name in kept} | {"title": site.say(title)})
    return played


PART = Part(Phrase("Competitions", "대회"), _fill)

"""The job that fetches, reads and plans a version, and puts it in force."""

from functools import partial

from ... import audit, model
from ...backends import Refusal, Store, Write, check_address, new_id, retrying, save
from ...language import Phrase
from ...projects import Project
from .._reading import ONE_TAB, Remark, UnclearMapping, Unreadable, download, read_sheet
from .changes import Planned, changes_between
from .chores import Chore
from .prepared import Prepared, prepared_from, with_edits_moved
from .sheet import KeptSheet, find_sheet, folder_of, setup_in_effect
from .version import Rules, Source, Version, find_version, versions_of
from .wishes import Wish, granted

_MOST_QUESTIONS, _EARLIER_VERSIONS = 50, 10

OVERTAKEN = Phrase(
    "The rules were changed meanwhile. Look at them, and make your change again.",
    "그사이 규칙이 바뀌었습니다. 확인한 뒤 다시 변경하세요.",
)
_NOTHING_TO_UNDO = Phrase("There is no change to take back.", "되돌릴 변경이 없습니다.")
_OUR_FAULT = Phrase(
    "The sheet could not be prepared. Try again.", "시트를 준비하지 못했습니다. 다시 시도하세요."
)


class Preparing(Chore):
    kind = "sheet-version"

    def do(self, project: Project, *about: str) -> None:
        sheet, version = self._waiting(project, *about)
        if not (sheet and version):
            return
        try:
            self._prepare(project, sheet, version)
            version.status = "proposed" if version.kind == "wish" else "ready"
        except UnclearMapping as unclear:
            version.status, version.questions = "unclear", unclear.questions[:_MOST_QUESTIONS]
        except Unreadable as error:
            version.status, version.trouble = "failed", error.why
        except Refusal as refusal:
            version.status, version.trouble = "failed", refusal.detail
        except model.ModelTrouble as trouble:
            version.status, version.trouble = "failed", trouble.reason
        retrying(partial(self._conclude, project, version))

    def give_up(self, project: Project, *about: str) -> None:
        if version := self._waiting(project, *about)[1]:
            version.status, version.trouble = "failed", _OUR_FAULT
            self._conclude(project, version)

    def _waiting(self, project: Project, *about: str) -> tuple[KeptSheet | None, Version | None]:
        version = find_version(self.store, project, about[0], int(about[1]))
        is_waiting = version and version.status == "preparing"
        return find_sheet(self.store, project, about[0]), version if is_waiting else None

    def _prepare(self, project: Project, sheet: KeptSheet, version: Version) -> None:
        blobs, folder = self.home.blobs, folder_of(project, sheet.id)
        last = find_version(self.store, project, sheet.id, version.follows)
        before = Prepared.read(blobs, last.prepared) if last else None
        if not version.source.blob:
            version.source = self._fetched(version.source.link, folder)
        if version.kind == "wish":
            self._grant(project, version, last, before)
        rules, source = Rules.read(blobs, version.rules), version.source
        read = read_sheet(blobs.need(source.blob), source.name, rules.choices)
        read.remarks += [Remark(ONE_TAB)] if source.is_one_tab else []
        if before and rules.vocabulary.cases and version.kind != "undo":
            moved = with_edits_moved(rules.vocabulary, read.cases, before)
            rules = Rules(choices=rules.choices, vocabulary=moved)
            version.rules = rules.keep(blobs, folder)
        known = before.passwords if before else []
        if version.kind != "wish":  # whose job, on AWS, has the model's key and so no other
            known = setup_in_effect(self.store, project, sheet).passwords(self.home, project)
        prepared = prepared_from(read, rules.vocabulary, sheet.suite, before, known)
        version.prepared, version.readiness = prepared.keep(blobs, folder), prepared.readiness
        if last and before:
            old = Planned(before, Rules.read(blobs, last.rules).vocabulary)
            version.change_counts, changes = changes_between(
                old, Planned(prepared, rules.vocabulary)
            )
            version.changes = changes.keep(blobs, folder)

    def _fetched(self, link: str, folder: str) -> Source:
        fetched = download(link, partial(check_address, self.home, field="link"))
        self.home.blobs.put(blob := f"{folder}/{new_id()}", fetched.content)
        return Source(name=fetched.name, link=link, blob=blob, is_one_tab=fetched.is_one_tab)

    def _grant(
        self, project: Project, version: Version, last: Version | None, before: Prepared | None
    ) -> None:
        prefix, blobs = versions_of(version.sheet), self.home.blobs
        recent = self.store.query(
            Version, project.partition, prefix, reverse=True, limit=_EARLIER_VERSIONS
        )
        others = [one for _, one in reversed(recent) if one.number < version.number]
        wish = Wish(
            version.note,
            [one.note for one in others if one.kind == "wish" and one.status == "ready"],
            Rules.read(blobs, version.rules),
            before,
            others[-1].questions if others else [],
        )
        rules, version.reply = granted(self.home, wish)
        if rules:
            version.rules = rules.keep(blobs, folder_of(project, version.sheet))
        elif earlier := last and find_version(self.store, project, last.sheet, last.follows):
            version.source, version.rules = earlier.source, earlier.rules
        else:
            raise Refusal(409, _NOTHING_TO_UNDO)

    def _conclude(self, project: Project, version: Version) -> None:
        sheet, stored = self._waiting(project, version.sheet, str(version.number))
        if not (sheet and stored):
            return
        if version.status in ("ready", "proposed") and sheet.version != version.follows:
            version.status, version.trouble = "failed", OVERTAKEN
        writes = [save(version.key(project), version), project.still_exists()]
        if version.status == "ready":
            writes = put_in_force(self.store, project, sheet, version, version.by)
        self.store.commit(writes)


def put_in_force(
    store: Store, project: Project, sheet: KeptSheet, version: Version, actor: str
) -> list[Write]:
    old: audit.Values = {"version": sheet.version}
    new: audit.Values = {"sheet": sheet.id, "version": version.number, "by_way_of": version.kind}
    sheet.version, version.status = version.number, "ready"
    return [
        save(sheet.key(project), sheet),
        save(version.key(project), version),
        project.still_exists(),
        *audit.record(store, actor, "sheet.change-rules", project.subject, old=old, new=new),
    ]

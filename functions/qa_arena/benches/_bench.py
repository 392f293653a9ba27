"""An enrolled bench, and what it last said of itself."""

from datetime import datetime, timedelta

from ..backends import Home, Key, Link, Record, Refusal, Store
from ..bench_messages import HEARTBEAT_SECONDS, MOST_BYTES, Down, Heartbeat, RunProgress
from ..language import Phrase
from ..projects import Project

MOST_BENCHES = 100

_SILENCE = timedelta(seconds=3 * HEARTBEAT_SECONDS)
_NO_SUCH_BENCH = Phrase(
    "The project has no bench called {name}.", "이 프로젝트에 {name} 벤치가 없습니다."
)
_NOT_SERVED = Phrase("Benches need a running server.", "벤치를 쓰려면 서버가 실행 중이어야 합니다.")
_TOO_LARGE = Phrase(
    "A message to a bench has 128 KB at most.", "벤치로 보내는 메시지는 최대 128 KB입니다."
)


class Bench(Record):
    id: str
    name: str
    enrolled_at: datetime
    heartbeat: Heartbeat | None = None
    seen_at: datetime | None = None
    has_left: bool = False

    def key(self, project: Project) -> Key:
        return bench_key(project, self.name)

    def is_online(self, moment: datetime) -> bool:
        return bool(self.seen_at and not self.has_left and moment - self.seen_at < _SILENCE)

    def progress_of(self, run: str) -> RunProgress | None:
        runs = self.heartbeat.runs if self.heartbeat else []
        return next((progress for progress in runs if progress.run == run), None)


class Whose(Record):
    """By a bench's id, which is all that its topic tells."""

    project_id: str
    project_name: str
    bench_name: str


def bench_key(project: Project, name: str) -> Key:
    return project.key(f"bench#{name.casefold()}")


def whose_key(bench_id: str) -> Key:
    return Key(f"bench#{bench_id}")


def benches_of(store: Store, project: Project) -> list[Bench]:
    return [bench for _, bench in store.each(Bench, project.partition, "bench#")]


def the_bench(store: Store, project: Project, name: str) -> Bench:
    if (bench := store.get(Bench, bench_key(project, name))) is None:
        raise Refusal(404, _NO_SUCH_BENCH.fill(name=name[:64]))
    return bench


def link_of(home: Home) -> Link:
    if home.link is None:
        raise Refusal(409, _NOT_SERVED)
    return home.link


def tell(home: Home, bench_id: str, message: Down) -> None:
    content = message.model_dump_json().encode()
    if len(content) > MOST_BYTES:
        raise Refusal(413, _TOO_LARGE)
    link_of(home).send(bench_id, content)

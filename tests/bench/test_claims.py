from datetime import UTC, datetime

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.bench_messages import Heartbeat
from qa_arena.benches._bench import Bench
from qa_arena.benches._claims import Claim, Want, grants
from tests.bench.stand_in import device

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def bench(name, *devices, has_left=False):
    beat = Heartbeat(boot="0" * 32, number=1, version="1", devices=devices, suites=[], runs=[])
    times = {"enrolled_at": NOW, "seen_at": NOW}
    return Bench(id=name, name=name, heartbeat=beat, has_left=has_left, **times)


def claims(*wants):
    rest = {"kind": "console", "actor": "a", "created_at": NOW, "expires_at": NOW}
    return [Claim(id=str(number), want=want, **rest) for number, want in enumerate(wants)]


def held(queue, benches):
    return {id: hold.devices for id, hold in grants(queue, benches, NOW).items()}


def test_a_claim_for_two_is_not_starved_by_claims_for_one():
    lab = bench("lab", device("a", run="1" * 32), device("b"), device("c", tags=["modem"]))
    queue = claims(Want(tags=["serial"], count=2), Want(tags=["serial"]), Want(tags=["modem"]))
    assert held(queue, [lab]) == {"2": ["c"]}


def test_a_claim_for_an_unplugged_board_holds_nobody_up():
    lab = bench("lab", device("a", trouble="gone"), device("b"))
    assert held(claims(Want(devices=["a", "b"]), Want()), [lab]) == {"1": ["b"]}


TAGS = st.lists(st.sampled_from("xy"), max_size=2)
DEVICES = st.lists(st.tuples(TAGS, st.sampled_from(["", "", "gone"])), max_size=4)
WANTS = st.builds(Want, tags=TAGS, count=st.integers(1, 3)) | st.builds(
    Want, tags=TAGS, devices=st.lists(st.sampled_from("012"), max_size=2)
)


@seed(1)
@settings(max_examples=100, database=None, deadline=None)
@given(st.lists(st.tuples(DEVICES, st.booleans()), max_size=3), st.lists(WANTS, max_size=6))
def test_no_device_is_held_twice_and_each_claim_that_can_be_served_is(plans, wants):
    benches = [
        bench(
            f"b{n}",
            *(device(str(d), tags=tags, trouble=why) for d, (tags, why) in enumerate(devices)),
            has_left=has_left,
        )
        for n, (devices, has_left) in enumerate(plans)
    ]
    sound = {
        (one.id, d.name): {*d.tags}
        for one in benches
        for d in one.heartbeat.devices
        if not (one.has_left or d.trouble)
    }
    queue = claims(*wants)
    while True:
        granted = grants(queue, benches, NOW)
        for claim in queue:
            claim.hold = claim.hold or granted.get(claim.id)
        if not (holders := [claim for claim in queue if claim.hold]):
            break
        places = [((c.hold.bench_id, name), c) for c in holders for name in c.hold.devices]
        assert len(dict(places)) == len(places) == sum(claim.want.size for claim in holders)
        assert all({*claim.want.tags} <= sound[place] for place, claim in places)
        queue.remove(holders[0])
    assert all(held([claim], benches) == {} for claim in queue)

"""Results, announced to a real server on the loopback address."""

import pytest

from qa_arena.assessments._webhook import signature
from qa_arena.backends import Worker
from qa_arena.backends._key_file import KeyFileSealer
from tests.arena import ok, refused
from tests.fee_problem import FULL, HALF
from tests.homes import laptop_only


@pytest.fixture
def secret(arena, organiser, receiver):
    arena.configure(allowed_hosts=receiver.host)
    organiser.set(disclosure="nothing")
    return ok(organiser.person.put(f"{organiser.path}/webhook", json={"url": receiver.url}))[
        "secret"
    ]


@pytest.fixture
def wait(arena, clock):
    def wait(minutes):
        clock.seconds += 60 * minutes
        arena.work_off()

    return wait


def announcement(organiser):
    found = organiser.report()["Kim"]["announcement"]
    return found["status"], found["tries"], found["trouble"]


def test_the_signature_is_the_one_in_the_example_of_standard_webhooks():
    signed = signature(
        "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
        "msg_p5jXN8AQM9LWM0D4loKWxJek",
        1614265330,
        '{"test": 2432232314}',
    )
    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_a_result_is_announced_once_at_the_deadline(admin, organiser, receiver, secret, wait):
    organiser.started().graded(HALF)
    wait(59)
    assert receiver.messages == []
    wait(1)
    wait(600)
    (message,) = receiver.messages
    assert message.is_signed_with(secret)
    assert (message.candidate["name"], message.candidate["score"]) == ("Kim", 65)
    assert announcement(organiser) == ("DELIVERED", 1, None)
    for path in (organiser.path, "/api/admin/audit/export"):
        assert secret not in admin.get(path).text


@laptop_only
@pytest.mark.usefixtures("secret")
def test_it_waits_for_every_attempt_that_came_in_time(arena, organiser, receiver, clock):
    kim = organiser.started()
    with arena.paused():
        ok(kim.send(HALF), 202)
        ok(kim.send(FULL), 202)
        clock.seconds += 3600
        arena.home.jobs.start_those_due()
        Worker(arena.home.jobs, arena.kinds, arena.run).work_off("side")
        assert receiver.messages == []
    assert [message.candidate["score"] for message in receiver.messages] == [100]


@laptop_only
def test_it_is_tried_again_ever_later_and_follows_no_redirect(organiser, receiver, secret, wait):
    receiver.statuses = [500, 307, None]
    ok(organiser.started().finish())
    counts = [(wait(minutes), len(receiver.messages))[1] for minutes in (0, 1, 4, 1, 29, 1)]
    assert counts == [1, 2, 2, 3, 3, 4]
    assert len({(one.path, one.headers["webhook-id"], one.body) for one in receiver.messages}) == 1
    assert len({one.headers["webhook-timestamp"] for one in receiver.messages}) == 4
    assert all(message.is_signed_with(secret) for message in receiver.messages)
    assert announcement(organiser) == ("DELIVERED", 4, None)


@laptop_only
@pytest.mark.usefixtures("secret")
def test_it_gives_up_in_the_end_and_can_be_sent_again(organiser, receiver, wait):
    receiver.statuses = [503] * 8
    kim = organiser.started()
    assert refused(organiser.person.post(f"{kim.managed}/announcement")) == (409,)
    ok(kim.finish())
    for _ in range(9):
        wait(600)
    assert (announcement(organiser), len(receiver.messages)) == (("FAILED", 8, "HTTP 503"), 8)
    ok(organiser.person.post(f"{kim.managed}/announcement"), 202)
    assert announcement(organiser) == ("DELIVERED", 1, None)


@laptop_only
@pytest.mark.usefixtures("secret")
def test_a_reopened_sitting_is_announced_anew(organiser, receiver, wait):
    kim = organiser.started()
    wait(60)
    ok(organiser.extend(kim, 10))
    kim.graded(FULL)
    wait(10)
    assert [message.candidate["score"] for message in receiver.messages] == [0, 100]
    assert len({message.headers["webhook-id"] for message in receiver.messages}) == 2


@laptop_only
@pytest.mark.usefixtures("secret")
def test_the_allowed_hosts_hold_when_it_is_set_and_when_it_is_called(
    arena, organiser, receiver, wait
):
    arena.configure()
    path = f"{organiser.path}/webhook"
    assert refused(organiser.person.put(path, json={"url": receiver.url})) == (422, "url")
    ok(organiser.started().finish())
    assert announcement(organiser) == ("PENDING", 1, "HostNotAllowed")
    ok(organiser.person.delete(path))
    wait(1)
    assert (announcement(organiser), receiver.messages) == (("FAILED", 2, "WebhookRemoved"), [])


@laptop_only
def test_the_secret_is_sealed_and_nothing_is_sent_without_its_key(
    arena, organiser, receiver, secret, tmp_path
):
    assert secret.removeprefix("whsec_") not in arena.dump()
    arena.sealer = KeyFileSealer(tmp_path / "another-key")
    arena.configure(allowed_hosts=receiver.host)
    ok(organiser.started().finish())
    assert (announcement(organiser), receiver.messages) == (("PENDING", 1, "SecretUnreadable"), [])

import contextlib
import os
import shlex
import subprocess
from pathlib import Path

import pytest

from tests import once

from . import image
from .template import Template

ROOT = Path(__file__).parents[2]
CHOICES = (
    "-c stage=dev -c mail_from=arena@example.com -c alarm_email=ops@example.com "
    "-c domain=arena.example.com -c certificate=arn:aws:acm:us-east-1:123456789012:certificate/1"
)


def synth(folder, choices=""):
    """`make synth`, with no credentials; as root, with no network either."""
    command = ["make", "synth", f"ARGS=--output {shlex.quote(str(folder))} {choices}"]
    command[:0] = ["unshare", "--net"] if os.geteuid() == 0 else []
    clean = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
    clean |= dict.fromkeys(["AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"], os.devnull)
    done = subprocess.run(command, cwd=ROOT, env=clean, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def production():
    """The default stack, which has a warm worker."""
    return Template(once.made("production", synth))


@pytest.fixture(scope="module")
def development():
    """A task for each shard, and every option."""
    return Template(once.made("development", lambda folder: synth(folder, CHOICES)))


@pytest.fixture(scope="module")
def deploy(tmp_path_factory):
    from .deployment import Deployment  # moto's interpreter is slow to import

    def deploy(template, **settings):
        built = once.made("image", lambda folder: image.build(template.image_context(), folder))
        return Deployment(template, built, tmp_path_factory.mktemp("aws"), stack, **settings)

    with contextlib.ExitStack() as stack:
        yield deploy


@pytest.fixture
def aws(deployment):
    """After each test: every call that was made is one that its role's policy allows."""
    yield deployment
    deployment.shards_time_out = False
    deployment.wait_until_idle()
    denied, deployment.account.denied = deployment.account.denied, []
    assert denied == []

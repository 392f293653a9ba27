import pytest

from tests.arena import admin as admin
from tests.arena import arena as arena
from tests.homes import clock as clock
from tests.homes import storage as storage

from .team import Team


@pytest.fixture
def team(arena):
    return Team.founded_by(arena.person())

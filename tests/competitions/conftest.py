import pytest

from tests.arena import admin as admin
from tests.arena import arena as arena
from tests.arena import fee as fee
from tests.homes import clock as clock
from tests.homes import storage as storage
from tests.model_server import model as model
from tests.model_server import model_server as model_server

from .contest import Contest


@pytest.fixture
def contest_of(arena):
    return lambda *rounds, **options: Contest(arena.person, *rounds, **options)

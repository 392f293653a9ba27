from tests.arena import arena as arena
from tests.homes import clock as clock
from tests.homes import storage as storage

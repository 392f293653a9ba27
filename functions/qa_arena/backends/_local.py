"""The home on a laptop: a data folder."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..judge import BadInput
from ._argon2 import HashedPasswords
from ._folder import FolderBlobs, as_storage_error
from ._home import Home
from ._key_file import KeyFileSealer
from ._queue import Queue
from ._secrets import FolderSecrets
from ._settings import Settings
from ._smtp import open_mail
from ._sqlite import SqliteStore

DATABASE, BLOBS, SECRETS = "store.sqlite", "blobs", "secrets"
SEALING_KEY = f"{SECRETS}/sealing-key"


@dataclass(frozen=True, eq=False)
class LocalHome(Home):
    store: SqliteStore
    jobs: Queue


def local_home(settings: Settings, ring: Callable[[], None] = lambda: None) -> LocalHome:
    """`ring` wakes the workers."""
    folder = settings.data.expanduser()
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is not a folder.")
    with as_storage_error():
        folder.mkdir(parents=True, exist_ok=True)
        # The answers are in these, and the folder itself may be somebody else's to open.
        if not (folder / DATABASE).exists():  # to close it would drop this process's locks on it
            (folder / DATABASE).touch(mode=0o600)
        store = SqliteStore(folder / DATABASE)  # first, since it refuses a newer release's folder
        (folder / BLOBS).mkdir(mode=0o700, exist_ok=True)
    blobs = FolderBlobs(folder / BLOBS)
    jobs, passwords = Queue(store, ring), HashedPasswords(store)
    return LocalHome(
        settings,
        store,
        blobs,
        jobs,
        passwords,
        FolderSecrets(folder / SECRETS),
        KeyFileSealer(folder / SEALING_KEY),
        open_mail(settings),
    )


def private_paths(settings: Settings) -> list[Path]:
    """What no suite may read."""
    return [settings.data.expanduser() / name for name in (DATABASE, BLOBS, SECRETS)]

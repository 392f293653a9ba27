"""Devices on a remote bench, for a pytest that runs here."""

import contextlib
from collections.abc import Iterator, Sequence

from qa_arena.client import ServerTrouble, signed_in
from qa_arena.language import Language
from qa_arena.leasing import Lease

from ._device import Device
from ._errors import BenchFault


@contextlib.contextmanager
def leased(
    server: str | None, project: str, *, names: Sequence[str], tags: Sequence[str], count: int
) -> Iterator[dict[str, Device]]:
    try:
        with (
            contextlib.closing(signed_in(server, Language.EN)) as client,
            Lease(client, project, names=names, tags=tags, count=count) as lease,
        ):
            yield {name: Device(name, lease.perform) for name in lease.devices}
    except ServerTrouble as trouble:
        raise BenchFault(str(trouble)) from None

"""Whether a browser can be started here. This alone loads without Playwright."""

import asyncio

from ...language import Phrase
from .._extra import NEEDS_THE_EXTRA, can_drive_a_browser


def why_no_browser(named: str) -> Phrase | None:
    """It starts one to find out, since Playwright may have a Chromium that is on no PATH."""
    if not can_drive_a_browser():
        return NEEDS_THE_EXTRA
    from .launching import NoBrowser, chromium

    async def probe() -> Phrase | None:
        try:
            async with chromium(named, is_headed=False):
                return None
        except NoBrowser as error:
            return error.reason

    return asyncio.run(probe())

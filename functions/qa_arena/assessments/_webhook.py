"""An assessment's webhook, and one call to it, signed as Standard Webhooks has it."""

import base64
import hmac
import secrets
from datetime import timedelta

from .. import __version__
from ..backends import Home, Key, Record, Refusal, SealBroken, Store, check_address, now

_PREFIX = "whsec_"
_TIMEOUT_SECONDS = 10
_PAUSES_IN_MINUTES = (1, 5, 30, 120, 300, 600, 600)


class Webhook(Record):
    url: str
    secret: str  # sealed


def webhook_key(assessment_id: str) -> Key:
    return Key(f"webhook#{assessment_id}")


def find_webhook(store: Store, assessment_id: str) -> Webhook | None:
    return store.get(Webhook, webhook_key(assessment_id))


def new_secret() -> str:
    return _PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def sealed_webhook(home: Home, assessment_id: str, url: str, secret: str) -> Webhook:
    return Webhook(url=url, secret=home.sealer.seal(secret, webhook_key(assessment_id).partition))


def signature(secret: str, message_id: str, timestamp: int, body: str) -> str:
    key = base64.b64decode(secret.removeprefix(_PREFIX))
    signed = hmac.digest(key, f"{message_id}.{timestamp}.{body}".encode(), "sha256")
    return f"v1,{base64.b64encode(signed).decode()}"


def pause_after(tries: int) -> timedelta | None:
    """None when it is time to give up."""
    if tries > len(_PAUSES_IN_MINUTES):
        return None
    return timedelta(minutes=_PAUSES_IN_MINUTES[tries - 1])


def call(
    home: Home, assessment_id: str, webhook: Webhook, message_id: str, body: str
) -> str | None:
    """What went wrong, if anything. Nothing of the answer is read but its status."""
    import httpx  # slow to import, and no route has a use for it

    try:
        secret = home.sealer.unseal(webhook.secret, webhook_key(assessment_id).partition)
    except SealBroken:
        return "SecretUnreadable"
    timestamp = int(now().timestamp())
    headers = {
        "content-type": "application/json",
        "user-agent": f"qa-arena/{__version__}",
        "webhook-id": message_id,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": signature(secret, message_id, timestamp, body),
    }
    try:
        check_address(home, webhook.url, field="url")
        with httpx.stream(
            "POST",
            webhook.url,
            content=body,
            headers=headers,
            timeout=_TIMEOUT_SECONDS,
            follow_redirects=False,
        ) as answer:
            return None if answer.is_success else f"HTTP {answer.status_code}"
    except Refusal:
        return "HostNotAllowed"
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        return type(error).__name__

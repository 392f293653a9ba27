"""The HTTP routes of the reference firmware, for a profile that does not name its own."""

from ._device import Device, Response
from ._errors import DeviceSilent

_LAST_WORDS_SECONDS = 0.5
_ROUTES = {
    "status": "GET /api/status",
    "transition": "POST /api/scenario/transition",
    "audio": "POST /api/audio",
    "led": "POST /api/led",
    "puzzle": "POST /api/puzzle",
}


def ask(device: Device, route: str, body: object = None) -> Response:
    method, _, path = (device.routes.get(route) or _ROUTES[route]).partition(" ")
    try:
        return device.http(method, path, json=body)
    except DeviceSilent:
        device.wait(_LAST_WORDS_SECONDS)  # a crash that dropped the connection is the better reason
        raise


def fields_of(response: Response) -> dict[str, object]:
    """Nothing, if its body is not a JSON object."""
    try:
        fields = response.json()
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def in_short(response: Response) -> str:
    return f"HTTP {response.status_code} {' '.join(response.text.split())[:150]}".rstrip()

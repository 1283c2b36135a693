"""The push services that the club connects to. A subscription's address comes from a user."""

import re
from collections.abc import Iterable

from hayya.club.core.errors import Invalid

# Chrome and its relatives, Firefox, Safari, and Edge on Windows.
KNOWN = (
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)

_LABEL = r"[a-z0-9][a-z0-9-]{0,62}"
_HOST = rf"(?:{_LABEL}\.){{0,10}}{_LABEL}(?::[1-9][0-9]{{0,4}})?"
_SERVICE = re.compile(rf"(?:\*\.)?{_HOST}")
# Stricter than a URL, so that no parser can find another host in it than this pattern does.
_ENDPOINT = re.compile(rf"https://({_HOST})/[A-Za-z0-9._~%!$&'()*+,;=:/?-]{{0,2000}}")


def read_service(text: str) -> str:
    """A host's entry: HOST or *.DOMAIN, with an optional port. Raises ValueError."""
    service = text.strip().lower().removeprefix("https://").removesuffix("/").removesuffix(":443")
    too_wide = service.startswith("*") and service.count(".") < 2
    if too_wide or not _SERVICE.fullmatch(service) or int(service.partition(":")[2] or 0) > 65535:
        raise ValueError(f"{text!r} is not a host such as push.example.org or *.push.example.org")
    return service


def service_of(endpoint: str, services: Iterable[str]) -> str:
    """The entry that admits this address. Raises Invalid, and resolves no name."""
    if not (match := _ENDPOINT.fullmatch(endpoint)):
        raise Invalid("bad_subscription", "A subscription's endpoint must be a plain HTTPS URL.")
    host = match[1].removesuffix(":443")
    for service in services:
        if host == service or (service[0] == "*" and host.endswith(service[1:])):
            return service
    message = f"This club does not send to {host}. Its host can add that push service."
    raise Invalid("unknown_push_service", message, host=host)

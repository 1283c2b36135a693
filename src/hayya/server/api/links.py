"""Links to the club for another device."""

import ipaddress
from contextlib import suppress
from dataclasses import dataclass

import segno
from fastapi import Request

from hayya.club.core.errors import Invalid
from hayya.server.api.auth import address

# More than any host name needs, and well within a QR code.
_MAX_URL_LENGTH = 500
_CACHED = 256
_qr_codes: dict[str, str] = {}


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    qr: str
    local_only: bool


def link_to(request: Request, path: str) -> Link:
    base, local = own_address(request)
    # A host who plays on the server's own machine must not send friends to 127.0.0.1.
    shared = request.app.state.shared_url
    url = f"{shared if local and shared else base}{path}"
    if url not in _qr_codes:
        # Drawing one holds the event loop for milliseconds.
        request.app.state.club.limits.qr_codes_by_address.consume(address(request))
        _qr_codes[url] = segno.make_qr(url, error="m").svg_data_uri(scale=8, light="#fff")
        if len(_qr_codes) > _CACHED:
            del _qr_codes[next(iter(_qr_codes))]
    return Link(url, _qr_codes[url], local_only=local and not shared)


def own_address(request: Request) -> tuple[str, bool]:
    """The club's address as the caller reached it, and whether that is a loopback one."""
    with suppress(ValueError):
        if len(base := str(request.base_url).rstrip("/")) <= _MAX_URL_LENGTH:
            return base, _is_loopback(request.url.hostname or "")
    raise Invalid("bad_request", "The Host header is not an address.")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"

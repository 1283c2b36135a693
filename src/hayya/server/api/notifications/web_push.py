"""The Web Push protocol: RFC 8030, with RFC 8291's encryption and RFC 8292's VAPID."""

import asyncio
import logging
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache
from urllib.parse import urlsplit

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from hayya.club.core.errors import Invalid
from hayya.club.core.ids import hash_secret
from hayya.club.notifications.model import Kind
from hayya.club.notifications.push import Message, Response, Subscription
from hayya.club.notifications.push_services import KNOWN
from hayya.server.api.notifications.models import push_payload

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10.0
_HOUR = 3600
# How long a service keeps a push for a device that is off. The club cannot always recall it.
_TTL: dict[Kind, int] = {
    "rematch": _HOUR // 4,
    "waiting": _HOUR // 4,
    "challenge": 6 * _HOUR,
    "round": 6 * _HOUR,
    "your_turn": 48 * _HOUR,
    "friend_request": 48 * _HOUR,
}
_TEST_TTL = 60
_MAX_BODY_BYTES = 4096


class WebPushSender:
    def __init__(self, services: Sequence[str] = (), contact: str | None = None) -> None:
        """`services` are added to the known ones. `contact` is a mailto: or https: URL."""
        self.services, self._contact = (*KNOWN, *services), contact
        self._client: httpx.AsyncClient | None = None
        self._failing: set[str] = set()

    def new_private_key(self) -> str:
        vapid = Vapid()
        vapid.generate_keys()
        return str(vapid.private_pem().decode())

    def public_key(self, private_key: str) -> str:
        public = _vapid(private_key).public_key
        point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    def check_keys(self, p256dh: str, auth: str) -> None:
        with suppress(ValueError):
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := _decode(p256dh))
            if (len(point), len(_decode(auth))) == (65, 16):
                return
        message = "A subscription's keys are a P-256 point and 16 bytes, in URL-safe Base64."
        raise Invalid("bad_subscription", message)

    async def send(self, to: Subscription, message: Message, private_key: str) -> Response:
        body = http_ece.encrypt(
            push_payload(message, to.language).model_dump_json().encode(),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_decode(to.p256dh),
            auth_secret=_decode(to.auth),
        )
        headers = self._headers(to, message, private_key)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                answer = await self._post(to.endpoint, headers, body)
        except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
            # The error's own text may hold the address.
            self._report(to.service, type(error).__name__)
            return Response("failed")
        response = _read(answer)
        if response.outcome in ("sent", "failed", "rejected"):
            self._report(to.service, None if answer.is_success else f"HTTP {answer.status_code}")
        return response

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    def _headers(self, to: Subscription, message: Message, private_key: str) -> dict[str, str]:
        audience = f"https://{urlsplit(to.endpoint).netloc.removesuffix(':443')}"
        hour, found = int(time.time()) // _HOUR, message.notification
        headers = {
            "Authorization": _authorization(
                private_key, audience, self._contact or to.origin, hour
            ),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_TTL[found.kind] if found else _TEST_TTL),
            "Urgency": "normal" if found and (found.withdrawn or found.reminder) else "high",
        }
        if found:
            # A service keeps only the latest push of a topic. The secret hides its subject.
            headers["Topic"] = hash_secret(to.auth + found.tag)[:32]
        return headers

    async def _post(self, endpoint: str, headers: dict[str, str], body: bytes) -> httpx.Response:
        if self._client is None:
            # Loading the certificates would hold the event loop. The outbox limits connections.
            context = await asyncio.to_thread(httpx.create_ssl_context)
            self._client = self._client or httpx.AsyncClient(
                verify=context,
                follow_redirects=False,
                timeout=None,
                limits=httpx.Limits(max_connections=None, max_keepalive_connections=32),
            )
        async with self._client.stream("POST", endpoint, headers=headers, content=body) as answer:
            # A connection is reused only once its body has been read.
            async for _ in answer.aiter_raw():
                if answer.num_bytes_downloaded > _MAX_BODY_BYTES:
                    break
        return answer

    def _report(self, service: str, problem: str | None) -> None:
        """One line when a service begins to fail, and one when it works again."""
        if problem and service not in self._failing:
            self._failing.add(service)
            log.warning("A push to %s failed: %s.", service, problem)
        elif not problem and service in self._failing:
            self._failing.remove(service)
            log.info("Pushes to %s work again.", service)


def _read(answer: httpx.Response) -> Response:
    status, wait = answer.status_code, retry_after(answer.headers.get("retry-after", ""))
    if answer.is_success:
        return Response("sent")
    if status in (404, 410):
        return Response("gone")
    # Microsoft's service throttles with 406.
    if status in (406, 429):
        return Response("throttled", wait)
    return Response("failed", wait) if status == 408 or status >= 500 else Response("rejected")


def retry_after(header: str) -> float | None:
    """In seconds, from a number or a date."""
    with suppress(ValueError, OverflowError):
        if header.isdecimal():
            return float(header)
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return None


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


@lru_cache(1)
def _vapid(private_key: str) -> Vapid:
    # Its own check of the contact refuses an address with a port.
    return Vapid(Vapid.from_pem(private_key.encode()).private_key, {"no-strict": True})


@lru_cache(256)
def _authorization(private_key: str, audience: str, contact: str, hour: int) -> str:
    """One token serves for an hour, since services may refuse frequent new ones."""
    claims = {"aud": audience, "sub": contact, "exp": (hour + 12) * _HOUR}
    return str(_vapid(private_key).sign(claims)["Authorization"])

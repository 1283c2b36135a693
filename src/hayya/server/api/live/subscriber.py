"""One socket's reader: their session, their limits, and the updates that they have not had yet."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Generic, TypeVar

from fastapi import WebSocket
from pydantic_core import to_json

from hayya.club.club import Club
from hayya.club.core.errors import Refusal
from hayya.club.core.player import Player, player_topic, unknown_token
from hayya.club.players.invitations import INVITATIONS_TOPIC
from hayya.server.api.auth import address, authorize, token_of, visitor
from hayya.server.api.errors import status_of
from hayya.server.api.live.socket import EXTENSION, Socket

log = logging.getLogger(__name__)

T = TypeVar("T")


class Subscriber(ABC, Generic[T]):
    # How many updates wait for a slow reader, who then loses the oldest.
    backlog_size: int
    # A club by invitation shows visitors only tables whose id they have.
    has_link: bool

    def __init__(self, club: Club, connection: WebSocket) -> None:
        self.club = club
        self.caller: Player | None = None
        self.socket: Socket = connection.scope["extensions"][EXTENSION]
        self.address, self._token = address(connection), token_of(connection)
        # Undone when the socket closes.
        self.subscriptions = ExitStack()
        self._backlog: deque[T] | None = None
        self._holds = 0
        self._session_changed = False
        self._checking: asyncio.Task[None] | None = None

    @abstractmethod
    async def subscribe(self) -> None:
        """Send the present state, and arrange for `push` to be called at each change."""

    @abstractmethod
    def render(self, update: T) -> bytes: ...
    @abstractmethod
    def resend(self) -> None:
        """The present state now looks different to this reader."""

    def on_request(self, text: bytes | None) -> None:
        self.socket.close(1003, "This socket does not take that message.")

    async def open(self, connection: WebSocket) -> None:
        # Accepted first, because a browser cannot read why a handshake was refused.
        await connection.accept()
        club, enter = self.club, self.subscriptions.enter_context
        try:
            caller = self.caller = await visitor(connection)
            if caller:
                enter(club.limits.sockets_by_player.hold(caller.id))
                enter(club.friends.online.connected(caller.id))
            enter(club.limits.sockets_by_address.hold(self.address))
            topic = player_topic(caller.id) if caller else INVITATIONS_TOPIC
            enter(club.pubsub.on(topic, self._on_session_changed))
            # It may have changed before the subscription.
            await self._read_session()
            await self.subscribe()
        except Refusal as refusal:
            self.refuse(refusal)
        except BaseException:
            self.subscriptions.close()
            raise
        self.socket.listen(self)

    def push(self, update: T) -> None:
        if self._holds or self._backlog or not self.socket.writable:
            self._backlog = self._backlog or deque(maxlen=self.backlog_size)
            self._backlog.append(update)
        else:
            self._send([update])

    def hold(self) -> None:
        """Keep updates back until `release`."""
        self._holds += 1

    def release(self, *after: bytes) -> None:
        """Send what was kept back, and these messages after it, in one write."""
        self._holds -= 1
        self._flush(*after)

    def refuse(self, refusal: Refusal) -> None:
        self.socket.close(4000 + status_of(refusal), refusal.code)

    async def current_caller(self) -> Player | None:
        """Raises Refusal if they have just been signed out or banned."""
        if self._checking:
            await self._read_session()
        return self.caller

    def on_message(self, text: bytes | None) -> None:
        try:
            self.club.limits.requests_by_address.consume(self.address)
        except Refusal as refusal:
            return self.refuse(refusal)
        # Browsers cannot see the protocol's own pings, so they need these.
        if text == b"ping":
            return self.socket.send(to_json({"pong": self.club.clock.now()}))
        return self.on_request(text)

    def on_writable(self) -> None:
        self._flush()

    def on_close(self) -> None:
        self.subscriptions.close()

    def _flush(self, *after: bytes) -> None:
        updates: Iterable[T] = ()
        if self._backlog and not self._holds and self.socket.writable:
            updates, self._backlog = self._backlog, None
        self._send(updates, *after)

    def _send(self, updates: Iterable[T], *after: bytes) -> None:
        try:
            self.socket.send(*map(self.render, updates), *after)
        except Refusal as refusal:
            self.refuse(refusal)
        except Exception:
            # One socket's fault must not reach the table or its other readers.
            log.exception("A socket failed.")
            self.socket.close(1011)

    def _on_session_changed(self) -> None:
        self._session_changed = True
        if self._checking is None:
            # Nothing more is sent until it is known that they may still read it.
            self.hold()
            self._checking = self.club.tasks.start(self._check_session())

    async def _check_session(self) -> None:
        try:
            while self._session_changed:
                self._session_changed, before = False, self.caller
                await self._read_session()
                if before and self.caller and before.blocked != self.caller.blocked:
                    self.resend()
        except Refusal as refusal:
            # Also if the database failed: the client connects again, and is checked then.
            self.refuse(refusal)
            self.caller = None
        finally:
            self._checking = None
            self.release()

    async def _read_session(self) -> None:
        # A socket that opened without a player never becomes one.
        session = await self.club.sessions.find(self._token or "") if self.caller else None
        if self.caller and not session:
            raise unknown_token()
        self.caller = await authorize(self.club, session, self.has_link)

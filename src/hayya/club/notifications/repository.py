"""What notifications need from the database."""

from collections.abc import Collection, Mapping
from typing import Protocol

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.notifications.model import Draft, Kind, Notification


class NotificationRepository(Protocol):
    def add(self, transaction: Transaction, draft: Draft, now: float, push_at: float) -> None:
        """With a push for each of the player's subscriptions. Nothing happens if it exists."""

    def remove(self, transaction: Transaction, player_id: str, kind: Kind, subject: str) -> None:
        """With its pushes."""

    def remove_between(self, transaction: Transaction, first: str, second: str) -> None: ...
    def retract(
        self, transaction: Transaction, player_id: str, kind: Kind, subject: str, now: float
    ) -> None:
        """Remove it, and add a push that says so for each device that may be showing it."""

    async def current(self, player: Player, now: float) -> list[Notification]:
        """The latest first, without muted kinds and those from blocked or banned players."""

    async def mark_seen(self, player: Player, ids: Collection[str]) -> None:
        """Their pushes that have not left yet are dropped."""

    async def muted(self, player: Player) -> set[Kind]: ...
    async def set_kinds(self, player: Player, wanted: Mapping[Kind, bool]) -> None: ...
    async def export(self, player: Player) -> list[dict[str, object]]: ...
    async def remove_expired(self, now: float) -> None: ...

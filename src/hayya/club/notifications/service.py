"""Writing, withdrawing and listing notifications."""

from collections.abc import Collection, Mapping
from typing import get_args

from hayya.club.core.clock import Clock
from hayya.club.core.player import Player
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.live.repository import Transaction
from hayya.club.live.tables import Tables
from hayya.club.notifications.model import Draft, Kind, Notification
from hayya.club.notifications.repository import NotificationRepository
from hayya.club.notifications.tables import drafts_for, is_answered, mark_reminder, turn_at
from hayya.club.table.model import Table

# A push waits this long, so that a page which the player is using can mark it as seen.
PUSH_DELAY_SECONDS = 3.0
REMINDER_DELAY_SECONDS = 120.0


class Notifications:
    def __init__(
        self, repository: NotificationRepository, clock: Clock, time: TrustedTime, tables: Tables
    ) -> None:
        self._repository, self._clock, self._time, self._tables = repository, clock, time, tables

    def notify(self, transaction: Transaction, draft: Draft) -> None:
        """Write it and its pushes in this transaction. Repeating this does nothing."""
        now = self._clock.now()
        delay = REMINDER_DELAY_SECONDS if draft.reminder else PUSH_DELAY_SECONDS
        self._repository.add(transaction, draft, now, now + delay)

    def withdraw(
        self, transaction: Transaction, player_id: str, kind: Kind, subject: str, *, answered: bool
    ) -> None:
        """Unless the player has `answered` it, their devices that got it are told."""
        if answered:
            self._repository.remove(transaction, player_id, kind, subject)
        else:
            self._repository.retract(transaction, player_id, kind, subject, self._clock.now())

    def withdraw_between(self, transaction: Transaction, first: str, second: str) -> None:
        """All that either player has sent the other."""
        self._repository.remove_between(transaction, first, second)

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        """Keep a table's notifications in step with it."""
        before, after = drafts_for(old), drafts_for(new)
        moved = old is not None and old.seq != new.seq

        def differs(draft: Draft, others: Mapping[str, Draft]) -> bool:
            return others.get(draft.player) != draft or (moved and draft.kind == "your_turn")

        if old is not None:
            for player, draft in before.items():
                if differs(draft, after):
                    answered = is_answered(draft, old, new)
                    self.withdraw(transaction, player, draft.kind, new.id, answered=answered)
        for draft in after.values():
            if differs(draft, before) and (caused := mark_reminder(draft, old, new)):
                self.notify(transaction, caused)

    async def stored(self, player: Player) -> list[Notification]:
        """The latest first. A turn is stored only while its player is not at the table."""
        return await self._repository.current(player, self._clock.now())

    async def all_of(self, player: Player) -> list[Notification]:
        """Those stored, and the player's turns at the tables where they are present."""
        found = {each.id: each for each in await self.stored(player)}
        if "your_turn" not in await self._repository.muted(player):
            for table in await self._tables.unfinished(player):
                if (draft := turn_at(table)) and draft.player == player.id:
                    found.setdefault(draft.id, _unstored(draft, table))
        return sorted(found.values(), key=lambda each: each.created, reverse=True)

    async def mark_seen(self, player: Player, ids: Collection[str]) -> None:
        await self._repository.mark_seen(player, ids)

    async def kinds(self, player: Player) -> dict[Kind, bool]:
        """Whether the player wants each kind."""
        muted = await self._repository.muted(player)
        return {kind: kind not in muted for kind in get_args(Kind)}

    async def set_kinds(self, player: Player, wanted: Mapping[Kind, bool]) -> None:
        await self._repository.set_kinds(player, wanted)

    async def export(self, player: Player) -> object:
        return {"kinds": await self.kinds(player), "stored": await self._repository.export(player)}

    async def clean_up(self) -> None:
        await self._repository.remove_expired(await self._time.now())


def _unstored(draft: Draft, table: Table) -> Notification:
    since = table.last.at if table.last else table.started or table.created
    others = (seat.name for seat in table.seats if seat.player not in (None, draft.player))
    return Notification(
        id=draft.id,
        kind=draft.kind,
        subject=draft.subject,
        sender=None,
        table=table.id,
        tournament=None,
        details=draft.details,
        players=tuple(sorted(filter(None, others))),
        created=since,
        expires=since + draft.seconds,
        reminder=True,
        seen=True,
        withdrawn=False,
    )

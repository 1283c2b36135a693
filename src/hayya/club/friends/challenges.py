"""Challenges: their limits, their notifications, and ending those that are due."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from hayya.club.core.clock import Clock
from hayya.club.core.errors import NotFound, TooMany
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.friends.friendships import Friendships
from hayya.club.friends.repository import ChallengeRepository, FriendRepository, RegularRepository
from hayya.club.live.repository import Transaction
from hayya.club.live.rooms import Rooms
from hayya.club.notifications.model import Details, Draft
from hayya.club.notifications.service import Notifications
from hayya.club.table import challenges
from hayya.club.table.events import new_events
from hayya.club.table.model import Challenge, Table

# From one player to another.
MAX_UNANSWERED = 3


class Challenges:
    def __init__(
        self,
        repository: ChallengeRepository,
        friends: FriendRepository,
        regulars: RegularRepository,
        clock: Clock,
        limits: Limits,
        rooms: Rooms,
        friendships: Friendships,
        notifications: Notifications,
    ) -> None:
        self._repository, self._friends, self._regulars = repository, friends, regulars
        self._clock, self._limits, self._rooms = clock, limits, rooms
        self._friendships, self._notifications = friendships, notifications

    async def send(self, table_id: str, player: Player, friend_id: str, seat: int | None) -> Table:
        room = await self._rooms.visit(table_id, player)
        room.table.require_member(player)
        friend = await self._friendships.find(player, friend_id)
        change = partial(challenges.challenge, sender=player, invitee=friend, seat=seat)
        # One that is refused, or repeats another, does not count toward the limits.
        if change(room.table, self._clock.now()) is not room.table:
            self._consume_limits(player.id, friend.id)
        return await room.change(change)

    async def apply_limits(self, sender: Player, invitees: Collection[str]) -> dict[str, TooMany]:
        """Count a challenge to each invitee. Returns the refusal for each who may not get one."""

        def check(transaction: Transaction) -> dict[str, TooMany]:
            count = partial(self._repository.count, transaction, sender.id)
            return {each: _unanswered() for each in invitees if count(each) >= MAX_UNANSWERED}

        refusals = await self._friends.write(check) if invitees else {}
        for invitee in sorted(set(invitees) - refusals.keys()):
            try:
                self._consume_limits(sender.id, invitee)
            except TooMany as refusal:
                refusals[invitee] = refusal
        return refusals

    async def end_due(self) -> None:
        """Any server may do this, and doing it twice is harmless."""
        for table_id, invitee, made in await self._repository.due(self._clock.now()):
            with suppress(NotFound, ValueError):
                end = partial(challenges.end, invitee_id=invitee, made=made)
                await self._rooms.change(table_id, None, end)
            await self._repository.forget(table_id, invitee, made)

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        """Keep the index of challenges, and their notifications, in step with the seats."""
        if old and old.started is not None:
            return
        before, after = challenges.pending(old) if old else {}, challenges.pending(new)
        for invitee in sorted(before):
            if before[invitee] != after.get(invitee):
                self._repository.remove(transaction, new.id, invitee)
                self._notifications.withdraw(
                    transaction, invitee, "challenge", new.id, answered=_has_answered(new, invitee)
                )
        if added := {
            invitee: made for invitee, made in after.items() if before.get(invitee) != made
        }:
            senders = {made.sender for made in added.values()}
            active = self._friends.lock(transaction, {*added, *senders})
            for invitee, made in added.items():
                others = {new.host, *new.people} - {invitee}
                if invitee not in active or self._friends.any_block(transaction, invitee, others):
                    raise challenges.cannot_challenge()
                self._add(transaction, new, invitee, made)

    def _consume_limits(self, sender: str, invitee: str) -> None:
        self._limits.challenges_by_pair.consume(f"{sender} {invitee}")
        self._limits.challenges_by_player.consume(sender)

    def _add(self, transaction: Transaction, table: Table, invitee: str, made: Challenge) -> None:
        if self._repository.count(transaction, made.sender, invitee) >= MAX_UNANSWERED:
            raise _unanswered()
        self._repository.add(transaction, table.id, invitee, made)
        details = Details(game=table.game)
        if regular := self._regulars.at(transaction, table.id):
            details["regular"] = regular.name
        draft = Draft(
            player=invitee,
            kind="challenge",
            subject=table.id,
            sender=made.sender,
            table=table.id,
            details=details,
            seconds=made.expires - table.updated,
        )
        self._notifications.notify(transaction, draft)


def _unanswered() -> TooMany:
    message = f"A friend has yet to answer {MAX_UNANSWERED} of your challenges."
    return TooMany("too_many_unanswered", message, most=MAX_UNANSWERED)


def _has_answered(table: Table, invitee: str) -> bool:
    declined = (each.person for each in new_events(table) if each.kind == "offer_declined")
    accepted = any(seat.player == invitee and seat.ready for seat in table.seats)
    return accepted or any(person and person.player == invitee for person in declined)

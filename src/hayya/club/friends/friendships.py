"""Becoming friends by both sides' consent, and ending a friendship."""

import secrets

from hayya.club.core.clock import DAY, Clock
from hayya.club.core.errors import Conflict, Forbidden, Invalid, NotFound
from hayya.club.core.ids import hash_secret
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.friends.model import FriendList, Request, friends_topic
from hayya.club.friends.repository import ChallengeRepository, FriendRepository
from hayya.club.live.repository import Transaction
from hayya.club.notifications.model import Draft
from hayya.club.notifications.service import Notifications
from hayya.club.players.public_id import profile_id
from hayya.club.table.model import Table

MAX_FRIENDS = 200
LINK_SECONDS = 14 * DAY
MAX_LINKS = 20
# How long a request waits, and a refusal holds. A refusal must outlast the links made before it.
REQUEST_SECONDS = 30 * DAY


class Friendships:
    def __init__(
        self,
        repository: FriendRepository,
        challenges: ChallengeRepository,
        clock: Clock,
        trusted_time: TrustedTime,
        limits: Limits,
        notifications: Notifications,
    ) -> None:
        self._repository, self._challenges, self._clock = repository, challenges, clock
        self._trusted_time, self._limits, self._notifications = trusted_time, limits, notifications

    async def list_of(self, player: Player) -> FriendList:
        return await self._repository.list_of(player, self._clock.now() - LINK_SECONDS)

    async def declined_by(self, player: Player) -> list[Request]:
        return await self._repository.declined_by(player)

    async def has_any(self, player: Player) -> bool:
        return bool(await self._repository.friends(player))

    async def find(self, player: Player, friend_id: str) -> Player:
        """The friend who has this public id."""
        for friend in await self._repository.friends(player):
            if profile_id(friend.id) == friend_id:
                return friend
        raise NotFound("no_friend", "You have no such friend.")

    async def new_link(self, player: Player) -> str:
        """Its secret, of which only a hash is stored. Earlier links go on working."""
        secret = secrets.token_hex(16)
        await self._repository.add_link(player, hash_secret(secret), self._clock.now(), MAX_LINKS)
        return secret

    async def revoke_links(self, player: Player) -> None:
        await self._repository.revoke_links(player)

    async def link_owner(self, secret: str, reader: Player | None = None) -> Player:
        return (await self._link(secret, reader))[0]

    async def add_by_link(self, player: Player, secret: str) -> None:
        owner, made = await self._link(secret, player)

        def add(transaction: Transaction) -> None:
            may_meet = self._lock_and_check(transaction, player.id, owner.id)
            status, at = self._repository.request(transaction, player.id, owner.id) or ("", 0)
            # Someone who was removed must not come back by the link that they still have.
            if not may_meet or (status == "declined" and at >= made):
                raise _bad_link()
            self._befriend(transaction, player.id, owner.id)

        await self._repository.write(add)

    async def ask(self, player: Player, table: Table, seat: int) -> None:
        """Ask someone at the player's table. If they have asked too, the two are friends."""
        other = _tablemate(player, table, seat)
        self._limits.friend_requests_by_player.consume(player.id)
        repository, now = self._repository, self._clock.now()

        def ask(transaction: Transaction) -> None:
            if not self._lock_and_check(transaction, player.id, other):
                raise _request_refused()
            friends = repository.friends_in(transaction, player.id)
            own = repository.request(transaction, player.id, other)
            if other in friends or (own and own[0] == "pending"):
                return
            if self._is_pending(transaction, other, player.id):
                self._befriend(transaction, player.id, other)
                return
            if own and own[0] == "declined":
                raise _request_refused()
            _check_limit(friends)
            repository.save_request(transaction, player.id, other, "pending", now)
            _publish(transaction, player.id, other)
            # Cancelling and asking again does not notify again.
            if own is None:
                draft = Draft(
                    player=other,
                    kind="friend_request",
                    subject=player.id,
                    sender=player.id,
                    seconds=REQUEST_SECONDS,
                )
                self._notifications.notify(transaction, draft)

        await repository.write(ask)

    async def accept(self, player: Player, sender_id: str) -> None:
        found = await self.list_of(player)
        if any(profile_id(each.player.id) == sender_id for each in found.friends):
            return
        if (sender := _find_player_id(found.received, sender_id)) is None:
            raise _no_request()

        def accept(transaction: Transaction) -> None:
            if not self._lock_and_check(transaction, player.id, sender):
                raise _no_request()
            if self._is_pending(transaction, sender, player.id):
                self._befriend(transaction, player.id, sender)
            elif sender not in self._repository.friends_in(transaction, player.id):
                raise _no_request()

        await self._repository.write(accept)

    async def drop_request(self, player: Player, other_id: str) -> None:
        """Decline their request, or cancel one's own. Doing it twice is harmless."""
        found, now = await self.list_of(player), self._clock.now()
        declines = _find_player_id(found.received, other_id)
        if (other := declines or _find_player_id(found.sent, other_id)) is None:
            return
        sender, recipient = (other, player.id) if declines else (player.id, other)

        def drop(transaction: Transaction) -> None:
            self._repository.lock(transaction, (sender, recipient))
            if self._is_pending(transaction, sender, recipient):
                self._repository.save_request(
                    transaction, sender, recipient, "declined" if declines else "cancelled", now
                )
                self._notifications.withdraw(
                    transaction, recipient, "friend_request", sender, answered=bool(declines)
                )
                _publish(transaction, sender, recipient)

        await self._repository.write(drop)

    async def remove(self, player: Player, friend_id: str) -> None:
        """Doing it twice is harmless. Their challenges to each other become due."""
        for friend in await self._repository.friends(player):
            if profile_id(friend.id) == friend_id:
                break
        else:
            return

        def remove(transaction: Transaction) -> None:
            self._repository.lock(transaction, (player.id, friend.id))
            self.unfriend(transaction, player.id, friend.id)

        await self._repository.write(remove)

    def unfriend(self, transaction: Transaction, player_id: str, other: str) -> None:
        """The player removes or blocks the other. Both are locked already."""
        if self._repository.remove(transaction, player_id, other):
            now = self._clock.now()
            self._repository.save_request(transaction, other, player_id, "declined", now)
        self._challenges.end_between(transaction, player_id, other)
        self._notifications.withdraw_between(transaction, player_id, other)
        _publish(transaction, player_id, other)

    async def set_hidden(self, player: Player, hidden: bool) -> None:
        await self._repository.set_hidden(player, hidden)

    async def clean_up(self) -> None:
        now = await self._trusted_time.now()
        await self._repository.remove_old(now - REQUEST_SECONDS, now - LINK_SECONDS)

    async def _link(self, secret: str, reader: Player | None) -> tuple[Player, float]:
        found = await self._repository.find_link(hash_secret(secret.strip().lower()))
        if found is None or abs(self._clock.now() - found[1]) >= LINK_SECONDS:
            raise _bad_link()
        if reader and found[0].id == reader.id:
            raise Invalid("own_link", "This link is your own. Send it to a friend.")
        return found

    def _lock_and_check(self, transaction: Transaction, first: str, second: str) -> bool:
        """Lock both players. False if one is banned or deleted, or has blocked the other."""
        both = len(self._repository.lock(transaction, (first, second))) == 2
        return both and not self._repository.any_block(transaction, first, [second])

    def _is_pending(self, transaction: Transaction, sender: str, recipient: str) -> bool:
        found = self._repository.request(transaction, sender, recipient)
        return found is not None and found[0] == "pending"

    def _befriend(self, transaction: Transaction, player_id: str, other: str) -> None:
        if other in (own := self._repository.friends_in(transaction, player_id)):
            return
        _check_limit(own)
        if len(self._repository.friends_in(transaction, other)) >= MAX_FRIENDS:
            raise _request_refused()
        self._repository.add(transaction, player_id, other, self._clock.now())
        for reader, sender in ((player_id, other), (other, player_id)):
            self._notifications.withdraw(
                transaction, reader, "friend_request", sender, answered=reader == player_id
            )
        _publish(transaction, player_id, other)


def _tablemate(player: Player, table: Table, seat: int) -> str:
    own = table.seats[table.require_seat(player)]
    table.require_seat_number(seat)
    if table.opponents_hidden:
        table.require_started()
    other = table.seats[seat]
    # A seat that is only kept for someone does not show that they chose to sit here.
    if other.player in (None, player.id) or other.former or not (own.ready and other.ready):
        raise Invalid("nobody_to_ask", "Only another player who has sat down can be asked.")
    return str(other.player)


def _find_player_id(requests: list[Request], public_id: str) -> str | None:
    return next((r.player.id for r in requests if profile_id(r.player.id) == public_id), None)


def _publish(transaction: Transaction, *player_ids: str) -> None:
    for player_id in player_ids:
        transaction.publish(friends_topic(player_id))


def _check_limit(friends: set[str]) -> None:
    if len(friends) >= MAX_FRIENDS:
        message = f"You have {MAX_FRIENDS} friends. Remove one first."
        raise Conflict("too_many_friends", message, most=MAX_FRIENDS)


def _bad_link() -> NotFound:
    return NotFound("bad_friend_link", "This link has expired or was withdrawn. Ask for a new one.")


def _request_refused() -> Forbidden:
    # The message must not tell a block from a refusal.
    return Forbidden("request_not_taken", "That player is not taking a request from you just now.")


def _no_request() -> NotFound:
    return NotFound("no_request", "That request has been withdrawn or has expired.")

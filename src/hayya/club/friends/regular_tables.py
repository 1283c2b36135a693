"""Regular tables: the people, seats and house rules of a match, kept under a name."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from hayya.club.core.clock import DAY, Clock
from hayya.club.core.errors import Conflict, Forbidden, Invalid, NotFound
from hayya.club.core.ids import new_id
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.text import clean_name
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.friends.challenges import Challenges
from hayya.club.friends.model import RegularSeat, RegularTable
from hayya.club.friends.repository import ChallengeRepository, FriendRepository, RegularRepository
from hayya.club.live.repository import Transaction
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.notifications.service import Notifications
from hayya.club.players.blocks import Blocks
from hayya.club.table import challenges, seating
from hayya.club.table.model import Seat, Settings, Table
from hayya.games.protocol import to_json_data

MAX_REGULAR_TABLES = 20
# One that everyone has left is kept this long, so that keeping its match again seats nobody else.
EMPTY_SECONDS = 30 * DAY
# Someone who has declined is not called to the same table again for this long.
DECLINED_SECONDS = DAY / 4


class RegularTables:
    def __init__(
        self,
        repository: RegularRepository,
        friends: FriendRepository,
        pending: ChallengeRepository,
        clock: Clock,
        trusted_time: TrustedTime,
        limits: Limits,
        tables: Tables,
        rooms: Rooms,
        blocks: Blocks,
        challenges: Challenges,
        notifications: Notifications,
    ) -> None:
        self._repository, self._friends, self._pending = repository, friends, pending
        self._clock, self._trusted_time, self._limits = clock, trusted_time, limits
        self._tables, self._rooms, self._blocks = tables, rooms, blocks
        self._challenges, self._notifications = challenges, notifications

    async def of(self, player: Player) -> list[RegularTable]:
        return await self._repository.of(player)

    async def find(self, player: Player, regular_id: str) -> RegularTable:
        for regular in await self.of(player):
            if regular.id == regular_id:
                return regular
        raise _not_found()

    async def at(self, player: Player, table: Table) -> RegularTable | None:
        """The one to which the match belongs, if the player has a seat there."""
        wanted = await self._repository.id_at(table.id)
        own = await self.of(player) if wanted else []
        return next((each for each in own if each.id == wanted), None)

    async def keep(self, player: Player, table: Table, name: str) -> RegularTable:
        """For a match that is kept already, that table. A newcomer takes a vacant seat there."""
        name, seat = clean_name(name), table.require_seat(player)
        table.require_started()
        if kept := await self.at(player, table):
            return kept
        self._limits.regular_tables_by_player.consume(player.id)

        def keep(transaction: Transaction) -> str:
            active = self._friends.lock(transaction, table.people)
            found = self._repository.at(transaction, table.id)
            if regular := found and self._repository.lock(transaction, found.id):
                self._take_vacant_seat(transaction, regular, table, player, seat, name)
                return regular.id
            regular = _from_match(table, name, active, self._clock.now())
            self._check_may_join(transaction, table, player, regular.members, regular.members)
            self._repository.add(transaction, regular, table.id)
            return regular.id

        return await self.find(player, await self._friends.write(keep))

    async def rename(self, player: Player, regular_id: str, name: str) -> RegularTable:
        name, regular = clean_name(name), await self.find(player, regular_id)
        await self._friends.write(lambda each: self._repository.rename(each, regular.id, name))
        return replace(regular, name=name)

    async def leave(self, player: Player, regular_id: str) -> None:
        """Doing it twice is harmless."""

        def leave(transaction: Transaction) -> None:
            for regular in self._repository.of_in(transaction, player.id):
                if regular.id == regular_id:
                    self._leave(transaction, regular, player.id)

        await self._friends.write(leave)
        await self._challenges.end_due()

    async def play_again(self, player: Player, regular_id: str, entropy: str) -> Table:
        """Sit down, and challenge the others. All who do this end up at the same table."""
        regular = await self.find(player, regular_id)
        table = (await self._rooms.visit(regular.table, None)).table if regular.table else None
        if table and table.status == "playing":
            if player.id in table.people or len(table.people) > 1:
                return table
            # One person's match against computers counts in no tally, and may be left for weeks.
            await self._friends.write(partial(self._repository.unlink, table_id=table.id))
            table = None
        if table is None or table.result or await self._unlink_if_blocked(regular, table):
            table = _new_table(regular, player, entropy, self._clock.now())
        await self._tables.check_limit(player, table.id)
        await self._blocks.check(player, table)
        change = partial(_seat_and_challenge, regular=regular, player=player, entropy=entropy)
        called = challenges.pending(change(table, self._clock.now())).keys()
        invitees = called - challenges.pending(table).keys()
        refusals = await self._challenges.apply_limits(player, invitees)
        table_id = table.id
        if table_id != regular.table:
            if refusals and refusals.keys() == invitees:
                # Nobody would learn of the table.
                raise refusals[min(refusals)]
            table = replace(table, secret=await self._tables.take_secret(player))
            table_id = await self._friends.write(partial(self._open, regular.id, table))
        return await self._rooms.change(table_id, player, partial(change, skipped=refusals))

    async def join_unfinished(self, player: Player, played: Table, entropy: str) -> Table | None:
        """A member who asks for a rematch goes to the table that is open already, if one is."""
        regular = await self.at(player, played)
        if regular is None or regular.table is None:
            return None
        return await self.play_again(player, regular.id, entropy)

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        """A rematch belongs to the same regular table, unless that has an unfinished one."""
        if (
            old is None
            and new.previous
            and (found := self._repository.at(transaction, new.previous))
        ):
            regular = self._repository.lock(transaction, found.id)
            if regular and regular.table is None:
                self._repository.link(transaction, regular.id, new.id)

    def on_block(self, transaction: Transaction, player_id: str, blocked_id: str) -> None:
        """The one who blocks leaves, or a block would be a way to put anyone out of a group."""
        for regular in self._repository.of_in(transaction, player_id):
            if blocked_id in regular.members:
                self._leave(transaction, regular, player_id)

    async def clean_up(self) -> None:
        await self._repository.remove_empty(await self._trusted_time.now() - EMPTY_SECONDS)

    async def _unlink_if_blocked(self, regular: RegularTable, table: Table) -> bool:
        """An outsider who waits there, with a block against a member, would keep them all apart."""
        outsiders = {table.host, *table.people} - set(regular.members)

        def unlink(transaction: Transaction) -> bool:
            any_block = partial(self._friends.any_block, transaction)
            blocked = any(any_block(each, regular.members) for each in outsiders)
            if blocked:
                self._repository.unlink(transaction, table.id)
            return blocked

        return bool(outsiders) and await self._friends.write(unlink)

    def _open(self, regular_id: str, table: Table, transaction: Transaction) -> str:
        """The id of this table, unless someone else has just opened one."""
        regular = self._repository.lock(transaction, regular_id)
        if regular is None or table.host not in regular.members:
            raise _not_found()
        if regular.table is None:
            self._repository.add_table(transaction, regular_id, table)
        return regular.table or table.id

    def _leave(self, transaction: Transaction, regular: RegularTable, player_id: str) -> None:
        if (seat := regular.seat_of(player_id)) is not None:
            self._repository.set_owner(transaction, regular.id, seat, None, self._clock.now())
        if regular.table:
            self._pending.end_at(transaction, regular.table, player_id)
            self._notifications.withdraw(
                transaction, player_id, "challenge", regular.table, answered=True
            )

    def _take_vacant_seat(
        self,
        transaction: Transaction,
        regular: RegularTable,
        table: Table,
        player: Player,
        wanted: int,
        name: str,
    ) -> None:
        if player.id in regular.members:
            return
        vacant = [n for n, seat in enumerate(regular.seats) if not (seat.owner or seat.bot)]
        if not vacant:
            raise Conflict("already_kept", "This match belongs to a regular table that is full.")
        self._check_may_join(transaction, table, player, [player.id], regular.members)
        seat = wanted if wanted in vacant else vacant[0]
        self._repository.set_owner(transaction, regular.id, seat, player.id, self._clock.now())
        if not regular.members:
            self._repository.rename(transaction, regular.id, name)

    def _check_may_join(
        self,
        transaction: Transaction,
        table: Table,
        player: Player,
        newcomers: Collection[str],
        members: Collection[str],
    ) -> None:
        """Members can call each other, so strangers must become friends first."""
        private = table.policy.has_host and not table.settings.public
        friends = {player.id, *self._friends.friends_in(transaction, player.id)}
        if not private and not friends.issuperset(members):
            message = "Only friends can keep a public, rated or tournament match as their table."
            raise Forbidden("not_friends", message)
        for each in sorted(newcomers, key=lambda each: each != player.id):
            full = len(self._repository.of_in(transaction, each)) >= MAX_REGULAR_TABLES
            if full and each == player.id:
                message = f"You have {MAX_REGULAR_TABLES} regular tables. Leave one first."
                raise Conflict("too_many_regular_tables", message, most=MAX_REGULAR_TABLES)
            if full or self._friends.any_block(transaction, each, members):
                # The message must not reveal a block.
                raise Forbidden("cannot_keep", "These players cannot be kept as a regular table.")


def _from_match(table: Table, name: str, active: set[str], now: float) -> RegularTable:
    if table.origin != "dealt" or len(active) < 2:
        raise Invalid("nobody_to_keep", "A regular table needs at least two people.")
    seats = tuple(
        RegularSeat(seat.player if seat.player in active else None, None, seat.bot)
        for seat in table.seats
    )
    seconds, running_score = table.settings.turn_seconds, table.settings.running_score
    rules = to_json_data(table.rules)
    return RegularTable(new_id(), name, table.game, rules, seconds, running_score, seats, now)


def _new_table(regular: RegularTable, host: Player, entropy: str, now: float) -> Table:
    seats = [
        "me" if seat.owner == host.id else f"bot:{seat.bot}" if seat.bot else "open"
        for seat in regular.seats
    ]
    settings = Settings(regular.turn_seconds, running_score=regular.running_score)
    return seating.new_table(host, regular.game, regular.rules, seats, settings, entropy, now)


def _seat_and_challenge(
    table: Table,
    now: float,
    regular: RegularTable,
    player: Player,
    entropy: str,
    skipped: Collection[str] = (),
) -> Table:
    """Seat the player, and challenge each member who is missing and has not declined."""
    if table.status == "playing":
        return table
    own, usual = table.seat_of(player), regular.seat_of(player.id)
    assert usual is not None
    if own is not None and not table.seats[own].ready:
        return seating.join(table, now, player, None, entropy)
    if own is None:
        if table.seats[usual].bot and table.status == "waiting":
            # It was only filling in for them.
            table = table.with_seat(usual, Seat())
        table = seating.join(
            table, now, player, usual if table.seats[usual].open else None, entropy
        )
    # A table can wait until the next week's match, to which an old refusal does not apply.
    recent = (each for each in table.events if each.at > now - DECLINED_SECONDS)
    declined = {e.person.player for e in recent if e.person and e.kind == "offer_declined"}
    for number, seat in enumerate(regular.seats):
        left_out = seat.owner in {*declined, *table.removed, *skipped}
        if seat.player and not left_out and any(each.open for each in table.seats):
            place = number if table.seats[number].open else None
            table = challenges.challenge(table, now, player, seat.player, place)
    return table


def _not_found() -> NotFound:
    return NotFound("no_regular_table", "You have no such regular table.")

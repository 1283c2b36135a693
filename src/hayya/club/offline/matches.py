"""A match played offline joins its player's history once, and is never rated."""

from dataclasses import replace
from typing import Protocol

from hayya.bots import NAMES
from hayya.club.core.errors import Conflict, Invalid
from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.live.tables import Tables
from hayya.club.reviews.imports import Imports, read_finished, table_of_record
from hayya.club.table.model import Seat, Table
from hayya.club.table.seating import BROWSER_LEVELS
from hayya.games.match import deals_of
from hayya.record import model


class OfflineMatchRepository(Protocol):
    def add_in(self, transaction: Transaction, player_id: str, table_id: str) -> bool:
        """Note that the match has arrived. False if it had arrived before."""

    async def table_ids(self, player: Player) -> list[str]: ...


class OfflineMatches:
    def __init__(
        self, repository: OfflineMatchRepository, imports: Imports, tables: Tables
    ) -> None:
        self._repository, self._imports, self._tables = repository, imports, tables

    async def add(self, saved: bytes, player: Player, address: str) -> Table:
        """The same match again gives the same table, or `match_removed` if that is gone."""
        table = await self._imports.read(offline_table, saved, player, address)
        # A shuffle does not come twice, so this holds however the rest of the record is written.
        first_deck = " ".join(deals_of(table.require_started())[0].deck)
        return await self._tables.add(table, player, f"offline {first_deck}")

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        arriving = old is None and new.origin == "offline"
        if arriving and not self._repository.add_in(transaction, new.host, new.id):
            raise Conflict("match_removed", "You have removed this match from your history.")

    async def export(self, player: Player) -> list[str]:
        return await self._repository.table_ids(player)


def offline_table(saved: bytes, owner: Player, now: float) -> Table:
    record = read_finished(saved)
    players = record.players or ()
    levels = [each.bot for each in players if each.bot is not None]
    if len(levels) != len(players) - 1 or not {*levels} <= {*NAMES, *BROWSER_LEVELS}:
        raise _not_offline("players", "players must be one person, and levels in the other seats")
    person = [each.bot for each in players].index(None)
    if record.ending not in (None, model.Ending("resigned", 1 - person % 2, person)):
        raise _not_offline("ending", "the only early ending is the person's resignation")
    seats = tuple(Seat(bot=each.bot) if each.bot else Seat.of(owner) for each in players)
    # The name is only on the seat, where moderation and deletion reach it.
    unnamed = tuple(model.Player(None, each.bot) for each in players)
    table = table_of_record(replace(record, players=unnamed), seats, owner, now)
    return replace(table, origin="offline")


def _not_offline(field: str, problem: str) -> Invalid:
    message = f"In the record of an offline match, {problem}."
    return Invalid("bad_record", message, problem=message, reason="value", field=field)

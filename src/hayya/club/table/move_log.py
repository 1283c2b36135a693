"""Rebuilding a table's match from its stored decks and moves."""

from dataclasses import dataclass, replace
from functools import reduce

from hayya.club.table.log_entries import LoggedMove
from hayya.club.table.model import Table
from hayya.games import GAMES
from hayya.games.cards import Cards, Move
from hayya.games.match import Match, deals_of, start, with_source
from hayya.games.shuffle import PresetDecks


@dataclass(frozen=True, slots=True)
class MoveLog:
    """What was stored after some known revision of a table, or all of it."""

    # Moves that came from another match, before this table's own.
    copied: list[Move]
    entries: list[LoggedMove]
    decks: list[Cards]

    def __len__(self) -> int:
        return len(self.copied) + len(self.entries)


def apply_log(table: Table, known: Table | None, log: MoveLog) -> Table:
    """The table with its match. Raises ValueError if the moves do not replay."""
    if table.first_dealer is None:
        return table
    match, checkpoint, pending = None, None, list(log.copied)
    earlier: list[Cards] = []
    if known and known.match and known.checkpoint:
        match, checkpoint = known.match, known.checkpoint
        earlier = [deal.deck for deal in deals_of(match)]
        if any(entry.by == "takeback" for entry in log.entries):
            match, pending = checkpoint, list(known.undoable_moves)
    for entry in log.entries:
        # A takeback is an entry of its own, which holds the number of moves that it undoes.
        if entry.by == "takeback":
            del pending[-int(entry.move) :]
        else:
            pending.append(entry.move)
    source = PresetDecks((*earlier, *log.decks), table.shuffler)
    match = (
        with_source(match, source)
        if match
        else start(GAMES[table.game], table.rules, table.first_dealer, source)
    )
    if (before := len(pending) - len(table.movers)) >= 0:
        match = checkpoint = reduce(Match.play, pending[:before], match)
        pending = pending[before:]
    last = log.entries[-1] if log.entries else known.last if known else None
    match = reduce(Match.play, pending, match)
    return replace(
        table, match=match, checkpoint=checkpoint, last=last, matchsticks=match.matchsticks
    )

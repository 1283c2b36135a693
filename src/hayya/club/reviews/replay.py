"""One deal of a finished match, position by position and with every hand open."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from hayya.club.core.errors import Conflict, Invalid
from hayya.games.cards import Move
from hayya.games.match import Match, rewound, steps, with_source
from hayya.games.protocol import View
from hayya.games.shuffle import Source


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """The position after some number of moves."""

    view: Any
    hands: list[list[str]]
    # The move that was played from here. None at the end.
    move: str | None
    # Those of the seat to move.
    legal_moves: list[str]


@dataclass(frozen=True, slots=True)
class Replay:
    # How many moves the match has, and how many came before each of its deals.
    moves: int
    deal_starts: list[int]
    # One deal's steps, from the position after `deal_starts[deal - 1]` moves through the one
    # after its last move, which is also the next deal's first.
    deal: int
    steps: list[ReplayStep]
    # The seat from which the page opens.
    viewpoint: int


def replay_deal(match: Match, deal: int, seat: int | None, viewpoint: int = 0) -> Replay:
    openings, moves = _openings(match), match.moves
    if not 1 <= deal <= len(openings):
        raise Invalid("bad_request", f"deal must be from 1 to {len(openings)}.")
    starts = list(openings)
    first, last = [*starts, len(moves)][deal - 1 : deal + 1]
    at, shown = openings[first], []
    for move in moves[first:last]:
        shown.append(_step(at, seat, move))
        at = at.play(move)
    shown.append(_step(at, seat, moves[last] if last < len(moves) else None))
    return Replay(moves=len(moves), deal_starts=starts, deal=deal, steps=shown, viewpoint=viewpoint)


def _openings(match: Match) -> dict[int, Match]:
    """Each deal's first position, by the number of moves before it."""
    found, deal = {0: match}, None
    for done, (before, _, _) in enumerate(steps(match)):
        if before.deal_number != deal:
            found[done], deal = before, before.deal_number
    return found


def _step(at: Match, seat: int | None, move: str | None) -> ReplayStep:
    hands = [list(at.view(each).hand) for each in range(at.rules.players)]
    return ReplayStep(view=at.view(seat), hands=hands, move=move, legal_moves=at.legal_moves())


def replay_line(match: Match, moves: int, line: Sequence[Move], seat: int | None) -> ReplayStep:
    """The position after a line that leaves the match. It stays within one deal."""
    return _step(position_after(match, moves, line), seat, None)


def mover_view(match: Match, moves: int, line: Sequence[Move]) -> View:
    """The same position, as the seat to move sees it."""
    at = position_after(match, moves, line)
    if at.to_move is None:
        raise Conflict("match_over", "The match is over.")
    return at.view(at.to_move)


def position_after(
    match: Match, moves: int, line: Sequence[Move], later_deals: Source | None = None
) -> Match:
    """So many of the match's moves, and then the line's. Raises IllegalMove."""
    played = len(match.moves)
    # A match that was given up can go on from its end.
    last = played if match.to_move is not None else played - 1
    if not 0 <= moves <= last:
        raise Invalid("bad_request", f"moves must be from 0 to {last}.")
    at = rewound(match, moves) if moves < played else match
    at, deal = with_source(at, later_deals) if later_deals else at, at.deal_number
    for move in line:
        if at.deal_number != deal:
            raise Invalid("bad_request", "A line ends with its deal.")
        at = at.play(move)
    return at

"""One deal of a finished match, position by position and with every hand open."""

from dataclasses import dataclass
from typing import Any

from hayya.club.core.errors import Invalid
from hayya.games.match import Match, steps


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """The position after some number of moves."""

    view: Any
    hands: list[list[str]]
    # The move that was played from here. None at the end.
    move: str | None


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
    return ReplayStep(view=at.view(seat), hands=hands, move=move)

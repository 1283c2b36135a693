"""One deal of a finished match, position by position and with every hand open."""

from functools import lru_cache

from hayya.club.errors import Invalid
from hayya.games.match import Match, steps
from hayya.server.models import Replay, ReplayStep


def replay_json(match: Match, deal: int, seat: int | None) -> str:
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
    return Replay(moves=len(moves), deal_starts=starts, deal=deal, steps=shown).model_dump_json()


# A page asks for one deal after another, and a room keeps its match meanwhile.
@lru_cache(16)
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

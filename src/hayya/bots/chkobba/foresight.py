"""How Master expects a seat to choose: by the network's glance, and late in a hand by reckoning."""

import sys
from typing import NamedTuple

from hayya.bots.chkobba.ending import LAST_PACKET
from hayya.bots.chkobba.engine import ALL, Position, after, card_of, list_moves
from hayya.bots.chkobba.instinct import PLAIN, Mind, mind_for, outlook, read_on, soften, weigh_moves
from hayya.bots.chkobba.notes import (
    GLANCED,
    RECKONED,
    Notes,
    is_noted,
    key_of,
    new_notes,
    note,
    noted,
)
from hayya.bots.chkobba.reckoning import LATE, reckon
from hayya.bots.kernel import compiled
from hayya.games.chkobba.rules import PLAYS

# Others are taken to play well but not perfectly. In the last 12 plays they work out more than a
# glance can foretell, unless Master reckons too. These figures are near the best fit to the plays
# of ismcts; pairs are for two players, then for four.
_SLACK, _LATE_SLACK, _RECKONED_SLACK = (0.065, 0.06), (0.125, 0.18), (0.07, 0.11)
_RECKONED_SHARE = (0.65, 0.8)
# The searcher expects itself to choose at random only between equals.
_OWN_SLACK = 0.001
# Reading the past comes before the first look at the clock, so its work has a limit: about 40 ms.
_MOST_NOTES = 11_000


class Foresight(NamedTuple):
    mind: Mind
    notes: Notes
    players: int
    # The searcher's seat.
    own: int
    # The first play that there is time to reckon, and how many notes it may run to.
    reckons_from: int
    most_notes: int


def foresight(players: int, plays: int) -> tuple[Foresight, Foresight]:
    """For a search after this many plays: how it reads the plays made, and foretells the rest.

    Reckoning a play costs several times as much as reckoning the next. These are the earliest that
    leave enough of 50 ms for trials.
    """
    if players == 2:
        past = LATE if plays < LAST_PACKET else PLAYS
        coming = LATE + 2 if plays > LATE else PLAYS
    else:
        past, coming = LATE + 2, LATE + (4 if plays > LATE + 1 else 5)
    sight = Foresight(mind_for(players), new_notes(), players, plays % players, past, _MOST_NOTES)
    return sight, sight._replace(reckons_from=coming, most_notes=sys.maxsize)


@compiled
def foretell(sight: Foresight, at: Position, hand: int, reading: int) -> int:
    """Fill the mind's moves, and its worths with their chances, and say how many there are."""
    mind, notes, players, own, reckons_from, most_notes = sight
    seat, four = at.plays & (players - 1), players >> 2
    by_habit = (seat ^ own) & 1 == 1
    reckons = reckons_from <= at.plays < (PLAYS if four else LAST_PACKET)
    reckons &= notes.written[0] < most_notes
    slack = _SLACK[four] if at.plays < LATE else _LATE_SLACK[four]
    if reading & PLAIN << seat:
        found = weigh_moves(mind, at, hand, reading, players, by_habit)
    else:
        found, mind.worths[0] = list_moves(at, hand, mind.moves), 0
        slack = _RECKONED_SLACK[four] if reckons else slack
        for index in range(found if found > 1 else 0):
            move = mind.moves[index]
            then, rest = after(at, move), hand ^ 1 << card_of(move)
            read = reading & ~ALL if by_habit else read_on(reading, at, move, players)
            key = key_of(then, rest, read, RECKONED if reckons else GLANCED)
            if not is_noted(notes, key):
                worth = outlook(mind, then, rest, read, players, by_habit)[0]
                if reckons:
                    lead = reckon(then, rest, players, mind, notes)
                    worth += _RECKONED_SHARE[four] * (lead - worth)
                note(notes, key, worth)
            mind.worths[index] = noted(notes, key)
    soften(mind.worths, found, _OWN_SLACK if seat == own else slack)
    return found

"""A seat's view in the kernels' numbers. It holds this deal alone, never the one before."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from hayya.bots.kernel import Ints
from hayya.bots.stovkahra.engine import PACK, SEVENS, WHEN_VOID
from hayya.bots.stovkahra.position import (
    HAND,
    POSSIBLE,
    RULE,
    SCORE,
    SHOWN,
    new_position,
    replay,
)
from hayya.games.cards import SUITS, Card, suit
from hayya.games.stovkahra.rules import HEIGHT, RANKS, SEATS
from hayya.games.stovkahra.view import StovkahraView


def number(card: Card, trump_card: Card) -> int:
    return 8 * ((SUITS.index(suit(card)) - SUITS.index(suit(trump_card)) - 1) % 4) + HEIGHT[card]


def bits(cards: Iterable[Card], trump_card: Card) -> int:
    return sum(1 << number(card, trump_card) for card in cards)


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Seats are counted from the deal's first player."""

    seat: int
    # The positions before the first lead and now, without the hidden cards.
    start: Ints
    now: Ints
    # The cards that lead from one to the other.
    history: Ints
    # For each seat, the cards that it may have been dealt.
    candidates: Ints
    # For each seat and height, how many it declared; and whether each seat has passed.
    declared: Ints
    passed: Ints


def read(view: StovkahraView) -> Knowledge:
    assert view.seat is not None
    first, trump_card = view.dealer + 1, view.trump_card
    me = (view.seat - first) % SEATS

    start = new_position()
    start[RULE] = WHEN_VOID.index(view.rules.when_void)
    shown = [bits(view.open_cards, trump_card), 0, 0, bits([trump_card], trump_card)]
    closed = PACK & ~sum(shown)
    start[POSSIBLE : POSSIBLE + SEATS] = [closed | cards for cards in shown]
    declared = np.zeros((SEATS, len(RANKS)), np.int64)
    for each in view.declarations:
        seat, height = (each.seat - first) % SEATS, RANKS.index(each.rank)
        declared[seat, height] = each.count
        shown[seat] |= SEVENS << height & closed
    start[SHOWN : SHOWN + SEATS] = shown

    history, known = [], [0] * SEATS
    known[me] = bits(view.hand, trump_card)
    tricks = [(trick.leader, trick.cards) for trick in view.tricks]
    for leader, cards in [*tricks, (view.leader, view.trick)]:
        for place, card in enumerate(cards):
            history.append(number(card, trump_card))
            known[(leader + place - first) % SEATS] |= 1 << history[-1]
    start[HAND + me] = known[me]

    now, played = start.copy(), np.array(history, np.int64)
    replay(now, played)
    now[SCORE : SCORE + 2] = view.scores[first % 2], view.scores[1 - first % 2]
    candidates = now[POSSIBLE : POSSIBLE + SEATS] & ~sum(known) | known
    candidates[me] = known[me]
    spoken = (view.to_move or 0) - first if view.phase == "declare" else None
    passed = np.arange(SEATS) < (SEATS if spoken is None else spoken % SEATS)
    return Knowledge(me, start, now, played, candidates, declared, passed.astype(np.int64))

"""A seat's information state: its view of the current deal, encoded for the engine."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from hayya.bots.kernel import Ints
from hayya.bots.stovkahra.engine import PACK, SEVENS, WHEN_VOID
from hayya.bots.stovkahra.position import HAND, POSSIBLE, RULE, SCORE, SHOWN, new_position, replay
from hayya.games.cards import SUITS, Card, suit
from hayya.games.stovkahra.deductions import plays
from hayya.games.stovkahra.rules import RANK_INDEX, RANKS, SEATS
from hayya.games.stovkahra.view import StovkahraView


def card_index(card: Card, trump_card: Card) -> int:
    return (
        8 * ((SUITS.index(suit(card)) - SUITS.index(suit(trump_card)) - 1) % 4) + RANK_INDEX[card]
    )


def to_bitboard(cards: Iterable[Card], trump_card: Card) -> int:
    return sum(1 << card_index(card, trump_card) for card in cards)


@dataclass(frozen=True, slots=True)
class InformationState:
    """Seats are counted from the deal's first player."""

    seat: int
    # The positions before the first lead and now, without the hidden cards.
    start: Ints
    current: Ints
    # The cards played so far, in order.
    history: Ints
    # For each seat, the cards that it may have been dealt.
    candidates: Ints
    # For each seat and rank, how many it declared; and whether each seat has passed.
    declared: Ints
    passed: Ints


def from_view(view: StovkahraView) -> InformationState:
    assert view.seat is not None
    first, trump_card = view.dealer + 1, view.trump_card
    me = (view.seat - first) % SEATS

    start = new_position()
    start[RULE] = WHEN_VOID.index(view.rules.when_void)
    shown = [to_bitboard(view.open_cards, trump_card), 0, 0, to_bitboard([trump_card], trump_card)]
    closed = PACK & ~sum(shown)
    start[POSSIBLE : POSSIBLE + SEATS] = [closed | cards for cards in shown]
    declared = np.zeros((SEATS, len(RANKS)), np.int64)
    for each in view.declarations:
        seat, rank_index = (each.seat - first) % SEATS, RANKS.index(each.rank)
        declared[seat, rank_index] = each.count
        shown[seat] |= SEVENS << rank_index & closed
    start[SHOWN : SHOWN + SEATS] = shown

    history, known = [], [0] * SEATS
    known[me] = to_bitboard(view.hand, trump_card)
    for seat, _, card in plays(view):
        history.append(card_index(card, trump_card))
        known[(seat - first) % SEATS] |= 1 << history[-1]
    start[HAND + me] = known[me]

    current, played = start.copy(), np.array(history, np.int64)
    replay(current, played)
    current[SCORE : SCORE + 2] = view.scores[first % 2], view.scores[1 - first % 2]
    candidates = current[POSSIBLE : POSSIBLE + SEATS] & ~sum(known) | known
    candidates[me] = known[me]
    turns_taken = (view.to_move or 0) - first if view.phase == "declare" else None
    passed = np.arange(SEATS) < (SEATS if turns_taken is None else turns_taken % SEATS)
    return InformationState(
        me, start, current, played, candidates, declared, passed.astype(np.int64)
    )
